<?php
/** Sets a site up, and brings along what an earlier release stored. */

declare( strict_types = 1 );

namespace SoloGame;

const TABLE_VERSION = '2';

/** Not an activation hook, which runs neither on an update nor for each site of a network. */
function install(): void {
	if ( BUILD === get_option( 'solo_game_build' ) ) {
		return;
	}
	create_tables();
	// Stored, so that boards, streaks and specials outlast a change of the site's address or language.
	add_option( 'solo_game_series', series_from_address() );
	add_option( 'solo_game_language', site_language() );
	add_option( 'solo_game_sync', '1' );
	add_option( 'solo_game_scores', '' );
	if ( '1' === get_option( 'solo_game_table_version' ) && is_wp_error( upgrade_from_version_1() ) ) {
		return;
	}
	// In the zip, these would take it past the 2 MB that PHP accepts by default.
	array_map( __NAMESPACE__ . '\write_script_copy', files_in( plugin_file( 'widget/lexicons' ), '/\.lex$/' ) );
	update_option( 'solo_game_table_version', TABLE_VERSION );
	update_option( 'solo_game_build', BUILD );
}

/** For work on another site of a network, which nobody may have visited since the plugin came or was updated. */
function has_current_tables(): bool {
	if ( ! get_option( 'solo_game_table_version' ) ) {
		return false;
	}
	install();
	return true;
}

/** Safe to repeat, as it is after a failure or when two requests arrive at once. */
function upgrade_from_version_1(): ?\WP_Error {
	global $wpdb;
	// Version 1 kept specials where anyone could read the coming days.
	$public_files = array_filter( files_in( upload_folder(), '/\.json$/' ), static fn( $path ) => is_object( json_decode( file_get_contents( $path ) ) ) );
	$erasures_key = $wpdb->get_blog_prefix() . 'solo_game_erasures';
	$failure      = with_lock(
		EDITORS,
		static function () use ( $wpdb, $public_files, $erasures_key ): void {
			$records = records_table();
			$readers = readers_table();
			sql( "INSERT IGNORE INTO $readers (user_id, erased) SELECT user_id, meta_value FROM $wpdb->usermeta WHERE meta_key = %s", $erasures_key );
			sql( "DELETE FROM $records WHERE user_id NOT IN (SELECT ID FROM $wpdb->users)" );
			store_specials( latest_specials() + array_map( 'file_get_contents', array_filter( $public_files, 'is_file' ) ) );
		}
	);
	if ( $failure ) {
		return $failure;
	}
	delete_metadata( 'user', 0, $erasures_key, '', true );
	// An upgrade by FTP leaves the old public pages in place.
	array_map( 'wp_delete_file', array_merge( $public_files, files_in( plugin_file( 'widget' ), '/^(desk|embed)\.html$/' ) ) );
	if ( site_folder() ) {
		add_option( 'solo_game_shared_until', now_ms() );
	}
	return null;
}
