<?php
/** Specials files. They are kept in an option, so that readers get only the days that have come. */

declare( strict_types = 1 );

namespace SoloGame;

use WP_Error;

/** The widget's limit. */
const MAX_SPECIALS_BYTES = 1000000;

/** A day's special is served this early, for readers whose clocks run fast. It outlasts CDN_SECONDS. */
const EARLY_SECONDS = 5 * MINUTE_IN_SECONDS;
const CDN_SECONDS   = 30;

/** @return array<string, string> Each file's JSON, by its name. */
function stored_specials(): array {
	return get_option( 'solo_game_specials', array() );
}

/** The same, past WordPress's caches: another editor may have saved while this request waited for the lock. */
function latest_specials(): array {
	wp_cache_delete( 'solo_game_specials', 'options' );
	wp_cache_delete( 'notoptions', 'options' );
	return stored_specials();
}

/** Call it under the editors' lock. */
function store_specials( array $files ): void {
	if ( stored_specials() !== $files && ! update_option( 'solo_game_specials', $files, false ) ) {
		throw new \RuntimeException( 'The specials were not stored.' );
	}
}

/** @return array<string, object> A file's specials, by date. */
function specials_in( array $files, string $name ): array {
	return (array) json_decode( $files[ $name ] ?? '{}' );
}

/** The file of a series and dictionary, which the desk edits and blocks play unless they name another. */
function default_specials_name( string $series, string $lexicon ): string {
	$is_site_series = 0 === strcasecmp( $series, clip_series( site_series() ) );
	if ( $is_site_series && get_option( 'solo_game_language' ) === $lexicon ) {
		return 'specials.json';
	}
	$name = $is_site_series ? "specials $lexicon" : "specials $lexicon series $series";
	return preg_replace( '/[^\p{L}\p{N}]+/u', '-', strtolower( $name ) ) . '.json';
}

/** Whether a special is in the plain form that the desk and the upload form send, after the widget's own checks. */
function is_special( $date, $special ): bool {
	$is_date = is_string( $date ) && preg_match( '/^(\d{4})-(\d\d)-(\d\d)$/D', $date, $parts ) && checkdate( (int) $parts[2], (int) $parts[3], (int) $parts[1] );
	$letters = $special->letters ?? null;
	$words   = $special->words ?? array();
	return $is_date
		&& is_string( $letters ) && preg_match( '/^\p{L}{100}$/uD', $letters )
		&& is_string( $special->title ?? '' )
		&& is_array( $words ) && array_filter( $words, 'is_string' ) === $words;
}

/**
 * Makes each change whose date still has the special that its editor saw.
 *
 * @param object[] $changes Each has `date`, `before` and `after`, where null is no special.
 * @return string[]|WP_Error The dates that someone else had changed.
 */
function change_specials( string $name, array $changes ) {
	foreach ( $changes as $change ) {
		if ( ! is_string( $change->date ?? null ) || ( isset( $change->after ) && ! is_special( $change->date, $change->after ) ) ) {
			$message = __( 'A special needs a date such as 2027-04-01, and exactly 100 letters.', 'solo-game' );
			return new WP_Error( 'solo_game_specials', $message, array( 'status' => 400 ) );
		}
	}
	return with_lock( EDITORS, static fn() => write_specials( $name, $changes ) );
}

/** @return string[]|WP_Error */
function write_specials( string $name, array $changes ) {
	$files     = latest_specials();
	$specials  = specials_in( $files, $name );
	$conflicts = array();
	foreach ( $changes as $change ) {
		// Loose equality compares objects by their fields. A save that is repeated is no conflict.
		if ( in_array( $specials[ $change->date ] ?? null, array( $change->before ?? null, $change->after ?? null ) ) ) {
			$specials[ $change->date ] = $change->after ?? null;
		} else {
			$conflicts[] = $change->date;
		}
	}
	ksort( $specials );
	$files[ $name ] = wp_json_encode( (object) array_filter( $specials ) );
	if ( strlen( $files[ $name ] ) > MAX_SPECIALS_BYTES ) {
		return new WP_Error( 'solo_game_size', __( 'There is room for 1 MB of specials. Remove some old ones first.', 'solo-game' ), array( 'status' => 413 ) );
	}
	store_specials( $files );
	return $conflicts;
}

/**
 * The address of a block's specials. A file that it names goes before the default one.
 * A block that is pinned to a date opens that date, even one to come, so its address carries a key.
 */
function specials_url( string $setting, string $default_name, string $daily ): string {
	$name = $setting;
	if ( dirname( (string) wp_parse_url( $setting, PHP_URL_PATH ) ) === dirname( wp_parse_url( upload_url( 'file' ), PHP_URL_PATH ) ) ) {
		// The address that an upload had in table version 1.
		$name = basename( wp_parse_url( $setting, PHP_URL_PATH ) );
	}
	if ( $name !== $default_name && ! isset( stored_specials()[ $name ] ) ) {
		return upload_url( $setting );
	}
	$files = implode( ',', array_unique( array( $name, $default_name ) ) );
	$query = array( 'solo-game-specials' => $files );
	if ( preg_match( '/^\d{4}-\d\d-\d\d$/D', $daily ) ) {
		$query['date'] = $daily;
		$query['key']  = date_key( $files, $daily );
	}
	return add_query_arg( urlencode_deep( $query ), home_url( '/index.php' ) );
}

function date_key( string $files, string $date ): string {
	return wp_hash( "solo-game $date $files" );
}

/** Not a REST route, since many sites close those to visitors. */
function serve_specials(): void {
	if ( ! is_string( $_GET['solo-game-specials'] ?? null ) ) {
		return;
	}
	$query    = array_filter( wp_unslash( $_GET ), 'is_string' ) + array_fill_keys( array( 'date', 'key' ), '' );
	$names    = $query['solo-game-specials'];
	$specials = array();
	foreach ( explode( ',', $names, 2 ) as $name ) {
		$specials += specials_in( stored_specials(), $name );
	}
	$today  = current_datetime()->modify( EARLY_SECONDS . ' seconds' )->format( 'Y-m-d' );
	$pinned = hash_equals( date_key( $names, $query['date'] ), $query['key'] ) ? $query['date'] : null;
	$open   = array_filter( $specials, static fn( $date ) => strcmp( "$date", $today ) <= 0 || $date === $pinned, ARRAY_FILTER_USE_KEY );

	// Page caches inside WordPress go by this constant, and ignore the header.
	defined( 'DONOTCACHEPAGE' ) || define( 'DONOTCACHEPAGE', true );
	header( 'Cache-Control: max-age=0, s-maxage=' . CDN_SECONDS );
	header( 'Content-Type: application/json' );
	echo wp_json_encode( (object) $open );
	exit;
}
