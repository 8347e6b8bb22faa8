<?php
/** Registers the block, the shortcode and their scripts. */

declare( strict_types = 1 );

namespace SoloGame;

const BLOCK_NAME = 'solo-game/game';
const LOADER     = 'widget/solo-loader.min.js';

/** The address of one of the plugin's files, which changes when the file does. */
function asset_url( string $path ): string {
	return add_query_arg( 'ver', filemtime( plugin_dir_path( PLUGIN_FILE ) . $path ), plugins_url( $path, PLUGIN_FILE ) );
}

/** Gives a script its settings as a global variable. */
function configure_script( string $handle, string $variable, array $settings ): void {
	wp_add_inline_script( $handle, "var $variable = " . wp_json_encode( $settings, JSON_HEX_TAG ) . ';', 'before' );
}

function register_block_and_shortcode(): void {
	wp_register_script( 'solo-game-reader', asset_url( 'reader.js' ), array(), null, true );
	configure_script( 'solo-game-reader', 'soloGameSite', reader_script_settings() );
	// The reader's script goes first, so that the widget opens the right history from the start.
	wp_register_script( 'solo-game', asset_url( LOADER ), array( 'solo-game-reader' ), null, true );

	$editor = array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-compose', 'wp-element', 'wp-i18n', 'wp-server-side-render' );
	wp_register_script( 'solo-game-block', asset_url( 'block.js' ), $editor, null, true );
	wp_set_script_translations( 'solo-game-block', 'solo-game' );

	register_block_type( dirname( PLUGIN_FILE ), array( 'render_callback' => __NAMESPACE__ . '\render_block_game' ) );
	add_shortcode( 'solo-game', __NAMESPACE__ . '\render_shortcode' );
}

/**
 * The widget falls back on a dictionary's script copy where a server or CDN won't hand over the
 * .lex file. In the zip, the copies would take it past the 2 MB that PHP accepts by default.
 */
function write_script_copies(): void {
	$folder = plugin_dir_path( PLUGIN_FILE ) . 'widget/lexicons';
	foreach ( preg_grep( '/\.lex$/', scandir( $folder ) ) as $name ) {
		if ( ! file_exists( "$folder/$name.js" ) && wp_is_writable( $folder ) ) {
			$base64 = base64_encode( file_get_contents( "$folder/$name" ) );
			file_put_contents( "$folder/$name.js", "document.currentScript.lexicon=\"$base64\";\n" );
		}
	}
}

function configure_editor(): void {
	$settings = array(
		'loaderUrl' => asset_url( LOADER ),
		'languages' => LANGUAGES,
		'series'    => site_series(),
		'files'     => array_keys( uploaded_files() ),
	);
	configure_script( 'solo-game-block', 'soloGameEditor', $settings );
}

function render_block_game( array $attributes ): string {
	return render_game( $attributes, get_block_wrapper_attributes() );
}

/** @param array|string $attributes Before WordPress 6.5, an empty string when there are none. */
function render_shortcode( $attributes ): string {
	$given = (array) $attributes;
	// An attribute with no value, as in [solo-game daily], comes under a number.
	$flags = array_map( 'strtolower', array_filter( $given, 'is_int', ARRAY_FILTER_USE_KEY ) );
	if ( in_array( 'daily', $flags, true ) ) {
		$given['daily'] = 'today';
	}
	$block    = \WP_Block_Type_Registry::get_instance()->get_registered( BLOCK_NAME );
	$defaults = $block->prepare_attributes_for_render( array() );
	return render_game( shortcode_atts( $defaults, $given, 'solo-game' ), 'class="wp-block-solo-game-game"' );
}
