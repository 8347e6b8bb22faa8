<?php
/** The table of readers' games. Every query names one reader. */

declare( strict_types = 1 );

namespace SoloGame;

use WP_Error;

const TABLE_VERSION = '1';
const PAGE_GAMES    = 100;
const LOCK_SECONDS  = 10;

/** @return array{record_bytes: int, request_bytes: int, reader_bytes: int, reader_games: int} */
function limits(): array {
	$limits = array(
		'record_bytes'  => 128 * KB_IN_BYTES,
		'request_bytes' => MB_IN_BYTES,
		'reader_bytes'  => 100 * MB_IN_BYTES,
		'reader_games'  => 20000,
	);
	return apply_filters( 'solo_game_limits', $limits );
}

function table(): string {
	global $wpdb;
	return $wpdb->prefix . 'solo_game_records';
}

/** The binary columns keep ids case-sensitive, and records whole in any character set. */
function create_table(): void {
	require_once ABSPATH . 'wp-admin/includes/upgrade.php';
	$table = table();
	dbDelta(
		"CREATE TABLE $table (
			user_id bigint(20) unsigned NOT NULL,
			game_id varbinary(128) NOT NULL,
			revision bigint(20) unsigned NOT NULL,
			changed bigint(20) unsigned NOT NULL,
			bytes int(10) unsigned NOT NULL,
			record mediumblob NOT NULL,
			PRIMARY KEY  (user_id,game_id),
			KEY changes (user_id,changed,bytes)
		)"
	);
}

function drop_table(): void {
	global $wpdb;
	$wpdb->query( 'DROP TABLE IF EXISTS ' . table() );
	delete_metadata( 'user', 0, $wpdb->get_blog_prefix() . 'solo_game_erasures', '', true );
}

function database_error(): WP_Error {
	return new WP_Error( 'solo_game_database', __( 'The database of games failed or is busy.', 'solo-game' ), array( 'status' => 503 ) );
}

/**
 * A page of a reader's games, in the order in which they last changed.
 *
 * @return object[]|WP_Error Rows of `game_id`, `changed` and `record`.
 */
function read_games( int $user_id, int $changed_after, int $offset = 0 ) {
	global $wpdb;
	$table = table();
	$rows  = $wpdb->get_results(
		$wpdb->prepare(
			"SELECT game_id, changed, record FROM $table WHERE user_id = %d AND changed > %d ORDER BY changed LIMIT %d OFFSET %d",
			$user_id,
			$changed_after,
			PAGE_GAMES,
			$offset
		)
	);
	return $wpdb->last_error ? database_error() : $rows;
}

/**
 * Keeps each game that is new or of a higher revision.
 *
 * @param array[] $games Rows of `game_id`, `revision`, `bytes` and `record`.
 */
function save_games( int $user_id, array $games ): ?WP_Error {
	global $wpdb;
	// One writer for each reader, or a pull could pass a change that is numbered but not yet written.
	$lock = md5( DB_NAME . table() . ":$user_id" );
	if ( ! $wpdb->get_var( $wpdb->prepare( 'SELECT GET_LOCK(%s, %d)', $lock, LOCK_SECONDS ) ) ) {
		return database_error();
	}
	try {
		return write_games( $user_id, $games );
	} finally {
		$wpdb->query( $wpdb->prepare( 'SELECT RELEASE_LOCK(%s)', $lock ) );
	}
}

function write_games( int $user_id, array $games ): ?WP_Error {
	global $wpdb;
	$table = table();
	$total = $wpdb->get_row(
		$wpdb->prepare( "SELECT COUNT(*) AS games, SUM(bytes) AS bytes, MAX(changed) AS changed FROM $table WHERE user_id = %d", $user_id )
	);
	if ( null === $total ) {
		return database_error();
	}
	// Counting from the clock keeps devices' cursors good after a backup is restored.
	$changed = max( (int) $total->changed, (int) ( microtime( true ) * 1e6 ) );

	foreach ( $games as $game ) {
		$kept = $wpdb->get_row(
			$wpdb->prepare( "SELECT revision, bytes FROM $table WHERE user_id = %d AND game_id = %s", $user_id, $game['game_id'] )
		);
		if ( $wpdb->last_error ) {
			return database_error();
		}
		if ( $kept && (int) $kept->revision >= $game['revision'] ) {
			continue;
		}
		$total->games += $kept ? 0 : 1;
		$total->bytes += $game['bytes'] - ( $kept->bytes ?? 0 );
		if ( $total->games > limits()['reader_games'] || $total->bytes > limits()['reader_bytes'] ) {
			return account_full();
		}
		++$changed;
		if ( ! $wpdb->replace( $table, $game + compact( 'user_id', 'changed' ) ) ) {
			return database_error();
		}
	}
	return null;
}

function account_full(): WP_Error {
	/* translators: 1: a number of games, 2: a size, such as "100 MB". */
	$format  = __( 'An account holds at most %1$s games and %2$s, and this one is full.', 'solo-game' );
	$message = sprintf( $format, number_format_i18n( limits()['reader_games'] ), size_format( limits()['reader_bytes'] ) );
	return new WP_Error( 'solo_game_account_full', $message, array( 'status' => 413 ) );
}

/** @return int|WP_Error How many games were erased. */
function erase_games( int $user_id ) {
	global $wpdb;
	$count = $wpdb->delete( table(), array( 'user_id' => $user_id ), '%d' );
	if ( false === $count ) {
		return database_error();
	}
	update_user_option( $user_id, 'solo_game_erasures', count_erasures( $user_id ) + 1 );
	return $count;
}

/** By this a reader's other devices learn that they must erase their copies too. */
function count_erasures( int $user_id ): int {
	return (int) get_user_option( 'solo_game_erasures', $user_id );
}
