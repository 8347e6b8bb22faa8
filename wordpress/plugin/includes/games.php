<?php
/** Readers' games in the database. Every query names one reader. */

declare( strict_types = 1 );

namespace SoloGame;

use WP_Error;

const PAGE_GAMES = 100;

/** The size of the column `earlier`, which is over a hundred numbers. */
const EARLIER_BYTES = 2000;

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

function now_ms(): int {
	return (int) ( microtime( true ) * 1000 );
}

/**
 * A page of a reader's games, in the order in which they last changed.
 *
 * @return object[] Rows of `game_id`, `changed` and `record`.
 */
function read_games( int $user_id, int $changed_after, int $offset = 0 ): array {
	$table = records_table();
	return sql( "SELECT game_id, changed, record FROM $table WHERE user_id = %d AND changed > %d ORDER BY changed LIMIT %d OFFSET %d", $user_id, $changed_after, PAGE_GAMES, $offset );
}

/** Whether one of a reader's games has, or has had, this number. A restored backup lacks the latest. */
function has_change( int $user_id, int $change ): bool {
	$table = records_table();
	return (bool) sql( "SELECT 1 FROM $table WHERE user_id = %d AND changed >= %d AND (changed = %d OR earlier LIKE %s) LIMIT 1", $user_id, $change, $change, "%$change,%" );
}

/**
 * Keeps each game that is new or of a higher revision. Call it under the reader's lock, or a pull
 * could pass a change that is numbered but not yet written.
 *
 * @param array[] $games Rows of `game_id`, `revision` and `record`.
 */
function write_games( int $user_id, array $games ): ?WP_Error {
	$table = records_table();
	$total = sql( "SELECT COUNT(*) AS games, SUM(bytes) AS bytes, MAX(changed) AS changed FROM $table WHERE user_id = %d", $user_id )[0];
	// Counted from the clock, so that no number is given out again after a backup is restored.
	$changed = max( (int) $total->changed, (int) ( microtime( true ) * 1e6 ) );

	foreach ( $games as $game ) {
		$kept = sql( "SELECT revision, changed, earlier, bytes FROM $table WHERE user_id = %d AND game_id = %s", $user_id, $game['game_id'] )[0] ?? null;
		if ( $kept && (int) $kept->revision >= $game['revision'] ) {
			continue;
		}
		$bytes         = strlen( $game['record'] );
		$total->games += $kept ? 0 : 1;
		$total->bytes += $bytes - ( $kept->bytes ?? 0 );
		if ( $total->games > limits()['reader_games'] || $total->bytes > limits()['reader_bytes'] ) {
			return account_full();
		}
		sql(
			"REPLACE INTO $table (user_id, game_id, revision, changed, earlier, bytes, record) VALUES (%d, %s, %d, %d, %s, %d, %s)",
			$user_id,
			$game['game_id'],
			$game['revision'],
			++$changed,
			$kept ? substr( "$kept->earlier$kept->changed,", -EARLIER_BYTES ) : '',
			$bytes,
			$game['record']
		);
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
	if ( ! has_current_tables() ) {
		return 0;
	}
	return with_lock(
		$user_id,
		static function () use ( $user_id ): int {
			sql( 'UPDATE ' . readers_table() . ' SET erased = GREATEST(erased + 1, %d) WHERE user_id = %d', now_ms(), $user_id );
			sql( 'DELETE FROM ' . records_table() . ' WHERE user_id = %d', $user_id );
			return $GLOBALS['wpdb']->rows_affected;
		}
	);
}

/** When a reader last erased their games, in ms, or 0. Table version 1 gave a small count instead. */
function last_erasure( int $user_id ): int {
	return (int) ( sql( 'SELECT erased FROM ' . readers_table() . ' WHERE user_id = %d', $user_id )[0]->erased ?? 0 );
}

/** On a network, the hook also runs for a user who has only left one site. */
function delete_reader( int $user_id ): void {
	if ( get_userdata( $user_id ) ) {
		return;
	}
	on_every_site(
		static function () use ( $user_id ): void {
			foreach ( has_current_tables() ? array( records_table(), readers_table() ) : array() as $table ) {
				$GLOBALS['wpdb']->delete( $table, array( 'user_id' => $user_id ), '%d' );
			}
		}
	);
}
