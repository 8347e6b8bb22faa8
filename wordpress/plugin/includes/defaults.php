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

/** The widget's limit. */
const MAX_SERIES_LENGTH = 100;

function language_of( string $locale ): string {
	$language = strtok( $locale, '_' );
	if ( 'nn' === $language ) {
		return 'nb';
	}
	return isset( LANGUAGES[ $language ] ) ? $language : 'en';
}

function site_language(): string {
	return language_of( get_locale() );
}

/** Cuts a name to the widget's limit, where an emoji counts as two. */
function clip_series( string $name ): string {
	$name = mb_substr( $name, 0, MAX_SERIES_LENGTH );
	return trim( mb_substr( $name, 0, MAX_SERIES_LENGTH - min( MAX_SERIES_LENGTH / 2, preg_match_all( '/[\x{10000}-\x{10ffff}]/u', $name ) ) ) );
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
