<?php
/** Removes the plugin's table, options and uploads from every site. */

declare( strict_types = 1 );

namespace SoloGame;

defined( 'WP_UNINSTALL_PLUGIN' ) || exit;

require_once __DIR__ . '/includes/files.php';
require_once __DIR__ . '/includes/games.php';

function uninstall_from_site(): void {
	drop_table();
	delete_option( 'solo_game_series' );
	delete_option( 'solo_game_sync' );
	delete_option( 'solo_game_table_version' );
	array_map( 'wp_delete_file', uploaded_files() );
	if ( is_dir( upload_folder() ) ) {
		rmdir( upload_folder() );
	}
}

if ( is_multisite() ) {
	foreach ( get_sites( 'fields=ids&number=0' ) as $solo_game_site ) {
		switch_to_blog( $solo_game_site );
		uninstall_from_site();
		restore_current_blog();
	}
} else {
	uninstall_from_site();
}
