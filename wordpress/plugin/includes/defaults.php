<?php
/** What a game takes from the site, unless it is told otherwise. */

declare( strict_types = 1 );

namespace SoloGame;

/** The languages in which the widget has both words and an interface. */
const LANGUAGES = array(
	'en' => 'English',
	'is' => 'Íslenska',
	'nb' => 'Norsk bokmål',
);

/** The least contrast that WCAG asks between a control and what is behind it. */
const ACCENT_CONTRAST = 3;

function site_language(): string {
	$language = strtok( get_locale(), '_' );
	if ( 'nn' === $language ) {
		return 'nb';
	}
	return isset( LANGUAGES[ $language ] ) ? $language : 'en';
}

function site_series(): string {
	return (string) get_option( 'solo_game_series' );
}

function series_from_address(): string {
	return untrailingslashit( preg_replace( '~^https?://(www\.)?~', '', home_url() ) );
}

/** WordPress may have only an offset from UTC, which older browsers don't take as a time zone. */
function site_time_zone(): string {
	$zone = wp_timezone_string();
	if ( ! preg_match( '/^[+-]/', $zone ) ) {
		return $zone;
	}
	$seconds = wp_timezone()->getOffset( new \DateTime() );
	if ( 0 === $seconds % HOUR_IN_SECONDS ) {
		// These zones' signs are the reverse of the offset's.
		return 0 === $seconds ? 'UTC' : sprintf( 'Etc/GMT%+d', -$seconds / HOUR_IN_SECONDS );
	}
	foreach ( timezone_identifiers_list() as $name ) {
		$year = timezone_open( $name )->getTransitions( time(), time() + YEAR_IN_SECONDS );
		if ( array( $seconds ) === array_unique( array_column( $year, 'offset' ) ) ) {
			return $name;
		}
	}
	return $zone;
}

/** The first of the theme's accent colours that stands out from its background, or ''. */
function theme_accent(): string {
	$palette    = wp_get_global_settings()['color']['palette']['theme'] ?? array();
	$colours    = preg_grep( '/^#([0-9a-f]{3}){1,2}$/iD', array_column( $palette, 'color', 'slug' ) );
	$background = luminance( $colours['base'] ?? $colours['background'] ?? '#fff' );
	foreach ( $colours as $slug => $colour ) {
		$ratio = ( luminance( $colour ) + 0.05 ) / ( $background + 0.05 );
		if ( preg_match( '/accent|primary|secondary/', (string) $slug ) && max( $ratio, 1 / $ratio ) >= ACCENT_CONTRAST ) {
			return $colour;
		}
	}
	return '';
}

/** A hex colour's relative luminance, as WCAG defines it. */
function luminance( string $colour ): float {
	$digits = substr( $colour, 1 );
	$linear = array();
	foreach ( str_split( $digits, intdiv( strlen( $digits ), 3 ) ) as $channel ) {
		$value    = hexdec( str_pad( $channel, 2, $channel ) ) / 255;
		$linear[] = $value <= 0.04045 ? $value / 12.92 : ( ( $value + 0.055 ) / 1.055 ) ** 2.4;
	}
	return 0.2126 * $linear[0] + 0.7152 * $linear[1] + 0.0722 * $linear[2];
}
