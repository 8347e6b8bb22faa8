<?php
/** Registers the game and the card, each as a block and as a shortcode. */

declare( strict_types = 1 );

namespace SoloGame;

/** What a setting means when a shortcode gives it no value, as in [solo-game daily]. */
const BARE_VALUES = array(
	'daily'   => 'today',
	'racks'   => '7',
	'muted'   => 'yes',
	'reports' => 'yes',
);

function register_blocks(): void {
	foreach ( array( 'game', 'card' ) as $name ) {
		$render = static fn( array $settings ): string => render( $name, $settings, get_block_wrapper_attributes() );
		register_block_type( plugin_file( "blocks/$name" ), array( 'render_callback' => $render ) );
		// Before WordPress 6.5, a shortcode with no attributes gives an empty string.
		add_shortcode( "solo-$name", static fn( $given ): string => render_shortcode( $name, (array) $given ) );
	}
}

function render_shortcode( string $name, array $given ): string {
	// An attribute with no value comes under a number.
	$bare     = array_map( 'strtolower', array_filter( $given, 'is_int', ARRAY_FILTER_USE_KEY ) );
	$given   += array_intersect_key( BARE_VALUES, array_flip( $bare ) );
	$block    = \WP_Block_Type_Registry::get_instance()->get_registered( "solo-game/$name" );
	$defaults = $block->prepare_attributes_for_render( array() );
	return render( $name, shortcode_atts( $defaults, $given, "solo-$name" ), "class=\"wp-block-solo-game-$name\"" );
}

function configure_editor(): void {
	$settings = array(
		'loaderUrl' => asset_url( LOADER ),
		'deskUrl'   => may_use_desk() ? desk_url() : null,
		'languages' => LANGUAGES,
		'series'    => site_series(),
		'lexicons'  => uploaded_lexicons(),
		'specials'  => array_keys( stored_specials() ),
	);
	configure_script( 'solo-game-block', 'soloGameEditor', $settings );
}
