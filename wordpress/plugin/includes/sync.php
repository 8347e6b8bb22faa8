<?php
/** The REST route behind the widget's `sync`: GET pulls, POST pushes and DELETE erases. */

declare( strict_types = 1 );

namespace SoloGame;

use WP_Error;
use WP_REST_Request;

/** An erasure up to this is a count from table version 1, and above it a time. */
const MAX_ERASURE_COUNT = 1e9;

function sync_is_on(): bool {
	return (bool) get_option( 'solo_game_sync' );
}

function register_sync_route(): void {
	if ( ! sync_is_on() ) {
		return;
	}
	$endpoint = static fn( string $method, string $callback ): array => array(
		'methods'             => $method,
		'callback'            => __NAMESPACE__ . '\\' . $callback,
		'permission_callback' => __NAMESPACE__ . '\check_reader',
	);
	register_rest_route(
		REST_NAMESPACE,
		'/records',
		array(
			$endpoint( 'GET', 'handle_pull' ) + array( 'args' => array( 'cursor' => array( 'type' => 'string' ) ) ),
			$endpoint( 'POST', 'handle_push' ),
			$endpoint( 'DELETE', 'handle_erase' ),
			'args' => array( 'reader' => array( 'type' => 'integer' ) ),
		)
	);
}

/**
 * WordPress has checked the nonce. `reader` never chooses an account: it stops a tab that one
 * reader left open from syncing with the account of the next.
 *
 * @return bool|WP_Error
 */
function check_reader( WP_REST_Request $request ) {
	if ( ! is_user_logged_in() ) {
		return false;
	}
	if ( isset( $request['reader'] ) && get_current_user_id() !== $request['reader'] ) {
		return new WP_Error( 'solo_game_other_reader', __( 'Another reader has logged in.', 'solo-game' ), array( 'status' => 409 ) );
	}
	return true;
}

/** @return array|WP_Error */
function handle_pull( WP_REST_Request $request ) {
	// One transaction, so that an erasure is seen either whole or not at all.
	return transaction( static fn() => pull( get_current_user_id(), $request['cursor'] ) );
}

/** A cursor is the reader's last erasure, a dash, and the number of the last change that was pulled. */
function pull( int $user_id, ?string $cursor ): array {
	$erasure = last_erasure( $user_id );
	$known   = sscanf( $cursor ?? "$erasure-0", '%d-%d' );
	$erased  = isset( $known[1] ) && $known[0] < $erasure;
	$is_good = isset( $known[1] ) && $known[0] === $erasure && ( 0 === $known[1] || has_change( $user_id, $known[1] ) );
	$changed = $is_good ? $known[1] : 0;

	$rows    = read_games( $user_id, $changed );
	$records = array();
	$bytes   = 0;
	foreach ( $rows as $row ) {
		$records[] = json_decode( $row->record );
		$changed   = $row->changed;
		$bytes    += strlen( $row->record );
		if ( $bytes >= limits()['request_bytes'] ) {
			break;
		}
	}
	$page = array(
		'records' => $records,
		'cursor'  => "$erasure-$changed",
		'more'    => count( $records ) < count( $rows ) || PAGE_GAMES === count( $rows ),
		'erased'  => $erased,
		'reset'   => ! $erased && ! $is_good,
	);
	return $erased && $erasure > MAX_ERASURE_COUNT ? $page + array( 'erasedAgoMs' => max( 0, now_ms() - $erasure ) ) : $page;
}

/** @return array|WP_Error */
function handle_push( WP_REST_Request $request ) {
	$body = (string) $request->get_body();
	if ( strlen( $body ) > limits()['request_bytes'] ) {
		/* translators: %s: a size, such as "1 MB". */
		$message = sprintf( __( 'A request may be at most %s.', 'solo-game' ), size_format( limits()['request_bytes'] ) );
		return new WP_Error( 'solo_game_request_too_large', $message, array( 'status' => 413 ) );
	}
	// Not get_json_params(), which would turn {} into [].
	$records = json_decode( $body )->records ?? null;
	if ( ! is_array( $records ) ) {
		return new WP_Error( 'solo_game_bad_request', __( 'The body must be JSON with a list of “records”.', 'solo-game' ), array( 'status' => 400 ) );
	}
	$games  = array_map( __NAMESPACE__ . '\record_to_row', $records );
	$faults = array_filter( $games, 'is_wp_error' );
	if ( $faults ) {
		return reset( $faults );
	}
	$user_id = get_current_user_id();
	return with_lock( $user_id, static fn() => write_games( $user_id, $games ) ) ?? array( 'received' => count( $games ) );
}

/**
 * @param mixed $record Whatever was sent.
 * @return array|WP_Error
 */
function record_to_row( $record ) {
	$id       = $record->id ?? null;
	$revision = $record->revision ?? null;
	$json     = wp_json_encode( $record, JSON_UNESCAPED_UNICODE | JSON_UNESCAPED_LINE_TERMINATORS | JSON_UNESCAPED_SLASHES );
	if ( ! is_string( $id ) || '' === $id || strlen( $id ) > 128 || ! is_int( $revision ) || $revision < 0 || ! $json ) {
		$message = __( 'A record needs an “id” of 1 to 128 bytes, and a whole number as its “revision”.', 'solo-game' );
		return new WP_Error( 'solo_game_bad_record', $message, array( 'status' => 400 ) );
	}
	if ( strlen( $json ) > limits()['record_bytes'] ) {
		/* translators: %s: a size, such as "128 KB". */
		$message = sprintf( __( 'A record may be at most %s.', 'solo-game' ), size_format( limits()['record_bytes'] ) );
		return new WP_Error( 'solo_game_record_too_large', $message, array( 'status' => 413 ) );
	}
	return array(
		'game_id'  => $id,
		'revision' => $revision,
		'record'   => $json,
	);
}

/** @return array|WP_Error */
function handle_erase() {
	$count = erase_games( get_current_user_id() );
	return is_wp_error( $count ) ? $count : array( 'erased' => $count );
}
