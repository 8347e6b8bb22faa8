<?php
/** Removes the plugin's tables, options and uploads from every site. */

declare( strict_types = 1 );

namespace SoloGame;

defined( 'WP_UNINSTALL_PLUGIN' ) || exit;

require_once __DIR__ . '/includes/database.php';
require_once __DIR__ . '/includes/lexicons.php';

function uninstall_from_site(): void {
	global $wpdb;
	$wpdb->query( 'DROP TABLE IF EXISTS ' . records_table() . ', ' . readers_table() );
	array_map( 'delete_option', $wpdb->get_col( "SELECT option_name FROM $wpdb->options WHERE option_name LIKE 'solo\_game\_%'" ) );
	// Left by a site that was never visited after an upgrade from table version 1.
	delete_metadata( 'user', 0, $wpdb->get_blog_prefix() . 'solo_game_erasures', '', true );
	if ( is_dir( upload_folder() ) ) {
		array_map( 'wp_delete_file', files_in( upload_folder(), '/^[^.]/' ) );
		rmdir( upload_folder() );
	}
}

on_every_site( __NAMESPACE__ . '\uninstall_from_site' );
