<?php
/** Turns the settings of a block or shortcode into the widget's markup. */

declare( strict_types = 1 );

namespace SoloGame;

/** A hex colour, a colour's name, or a colour function: nothing that could end the declaration. */
const COLOUR_PATTERN = '~^(#?\w+|(rgba?|hsla?|oklch|var)\([\w .,%/-]+\))$~D';

/** @param string $wrapper_attributes Already escaped. */
function render_game( array $settings, string $wrapper_attributes ): string {
	if ( is_feed() ) {
		return sprintf( '<p><a href="%s">%s</a></p>', esc_url( (string) get_permalink() ), esc_html__( 'Play Sóló', 'solo-game' ) );
	}
	wp_enqueue_script( 'solo-game' );

	$attributes = '';
	foreach ( widget_attributes( $settings ) as $name => $value ) {
		$attributes .= sprintf( ' %s="%s"', $name, esc_attr( $value ) );
	}
	// Not enqueued: a classic theme would print it in the footer, after the first paint.
	$style = file_get_contents( plugin_dir_path( PLUGIN_FILE ) . 'hold-space.css' );
	return sprintf( '<div %s><style>%s</style><solo-game%s></solo-game></div>', escape_brackets( $wrapper_attributes ), $style, escape_brackets( $attributes ) );
}

/** WordPress would run a shortcode that it found in an attribute. */
function escape_brackets( string $html ): string {
	return str_replace( array( '[', ']' ), array( '&#091;', '&#093;' ), $html );
}

/**
 * Fills in the site's defaults. The widget judges the values, and shows what is wrong with one.
 *
 * @return array<string, string>
 */
function widget_attributes( array $settings ): array {
	$setting = static function ( string $name, string $fallback = '' ) use ( $settings ): string {
		$value = trim( $settings[ $name ] );
		return '' === $value ? $fallback : $value;
	};

	$words      = strtolower( $setting( 'lexicon', site_language() ) );
	$accent     = preg_match( COLOUR_PATTERN, $setting( 'accent' ) ) ? $setting( 'accent' ) : theme_accent();
	$attributes = array(
		'game'       => $setting( 'game' ),
		'lexicon'    => isset( LANGUAGES[ $words ] ) ? $words : file_url( $setting( 'lexicon' ) ),
		'lang'       => $setting( 'lang', site_language() ),
		'time-limit' => $setting( 'time-limit' ),
		'time-zone'  => site_time_zone(),
		'style'      => '' === $accent ? '' : "--solo-accent: $accent",
	);

	$daily = strtolower( $setting( 'daily', 'no' ) );
	if ( in_array( $daily, array( 'false', 'no', '0' ), true ) ) {
		return array_filter( $attributes, 'strlen' );
	}
	$attributes['series']   = $setting( 'series', site_series() );
	$attributes['specials'] = '' === $setting( 'specials' ) ? '' : file_url( $setting( 'specials' ) );

	$is_today = in_array( $daily, array( 'today', 'true', 'yes', '1' ), true );
	return array_filter( $attributes, 'strlen' ) + array( 'daily' => $is_today ? '' : $daily );
}
