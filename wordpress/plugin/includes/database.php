<?php
/** The plugin's two tables, and the transactions that keep requests from crossing. */

declare( strict_types = 1 );

namespace SoloGame;

use WP_Error;

/** No user has this id, so its lock serves for what editors share: specials and dictionaries. */
const EDITORS = 0;

function records_table(): string {
	return $GLOBALS['wpdb']->prefix . 'solo_game_records';
}

function readers_table(): string {
	return $GLOBALS['wpdb']->prefix . 'solo_game_readers';
}

/**
 * The binary columns keep ids case-sensitive, and records whole in any character set.
 * `changed` numbers a reader's writes, and `earlier` lists the numbers that a game had before.
 */
function create_tables(): void {
	require_once ABSPATH . 'wp-admin/includes/upgrade.php';
	$records = records_table();
	$readers = readers_table();
	dbDelta(
		"CREATE TABLE $records (
			user_id bigint(20) unsigned NOT NULL,
			game_id varbinary(128) NOT NULL,
			revision bigint(20) unsigned NOT NULL,
			changed bigint(20) unsigned NOT NULL,
			earlier varbinary(2000) NOT NULL DEFAULT '',
			bytes int(10) unsigned NOT NULL,
			record mediumblob NOT NULL,
			PRIMARY KEY  (user_id,game_id),
			KEY changes (user_id,changed,bytes)
		);
		CREATE TABLE $readers (
			user_id bigint(20) unsigned NOT NULL,
			erased bigint(20) unsigned NOT NULL DEFAULT 0,
			locks bigint(20) unsigned NOT NULL DEFAULT 0,
			PRIMARY KEY  (user_id)
		) ENGINE=InnoDB"
	);
}

/** WordPress has switched to the site that it is deleting. */
function add_tables_to_drop( array $tables ): array {
	return array_merge( $tables, array( records_table(), readers_table() ) );
}

function on_every_site( callable $work ): void {
	if ( ! is_multisite() ) {
		$work();
		return;
	}
	foreach ( get_sites( 'fields=ids&number=0' ) as $site ) {
		switch_to_blog( $site );
		$work();
		restore_current_blog();
	}
}

/**
 * Runs a statement inside `transaction()`, which catches its failure.
 *
 * @return object[] The rows, if it gives any.
 */
function sql( string $statement, ...$values ): array {
	global $wpdb;
	if ( false === $wpdb->query( $values ? $wpdb->prepare( $statement, $values ) : $statement ) ) {
		throw new \RuntimeException( $wpdb->last_error );
	}
	return (array) $wpdb->last_result;
}

/** @return mixed What `$work` returns. If that is a WP_Error, or the database fails, nothing is changed. */
function transaction( callable $work ) {
	try {
		sql( 'START TRANSACTION' );
		$result = $work();
		sql( is_wp_error( $result ) ? 'ROLLBACK' : 'COMMIT' );
		return $result;
	} catch ( \RuntimeException $failure ) {
		$GLOBALS['wpdb']->query( 'ROLLBACK' );
		return new WP_Error( 'solo_game_database', __( 'The database failed or is busy. Try again.', 'solo-game' ), array( 'status' => 503 ) );
	}
}

/**
 * A transaction that runs alone among those for one user. The lock is a write to that user's row,
 * which holds across a cluster, where GET_LOCK() is refused and FOR UPDATE locks only one node.
 */
function with_lock( int $user_id, callable $work ) {
	return transaction(
		static function () use ( $user_id, $work ) {
			sql( 'INSERT INTO ' . readers_table() . ' (user_id) VALUES (%d) ON DUPLICATE KEY UPDATE locks = locks + 1', $user_id );
			return $work();
		}
	);
}
