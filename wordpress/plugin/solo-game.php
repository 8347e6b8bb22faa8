<?php
/**
 * Plugin Name:       Sóló
 * Description:       Word games for your readers, as a block and a [solo-game] shortcode.
 * Version:           0.0.0
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT. The dictionaries have their own: see widget/DATA-LICENSES.md.
 * Text Domain:       solo-game
 * Update URI:        false
 */

declare( strict_types = 1 );

namespace SoloGame;

defined( 'ABSPATH' ) || exit;

const PLUGIN_FILE = __FILE__;

require_once __DIR__ . '/includes/block.php';
require_once __DIR__ . '/includes/defaults.php';
require_once __DIR__ . '/includes/files.php';
require_once __DIR__ . '/includes/games.php';
require_once __DIR__ . '/includes/privacy.php';
require_once __DIR__ . '/includes/reader.php';
require_once __DIR__ . '/includes/render.php';
require_once __DIR__ . '/includes/rest.php';
require_once __DIR__ . '/includes/settings.php';

/** Not an activation hook, which runs neither on an update nor for each site of a network. */
function install(): void {
	if ( TABLE_VERSION === get_option( 'solo_game_table_version' ) ) {
		return;
	}
	create_table();
	// Stored, so that boards and streaks outlast a change of the site's address.
	add_option( 'solo_game_series', series_from_address() );
	add_option( 'solo_game_sync', '1' );
	update_option( 'solo_game_table_version', TABLE_VERSION );
}

add_action( 'init', __NAMESPACE__ . '\install' );
add_action( 'init', __NAMESPACE__ . '\register_block_and_shortcode' );
add_action( 'admin_init', __NAMESPACE__ . '\write_script_copies' );
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\configure_editor' );

add_action( 'init', __NAMESPACE__ . '\correct_reader_cookie' );
add_action( 'set_logged_in_cookie', __NAMESPACE__ . '\remember_reader', 10, 4 );
add_action( 'clear_auth_cookie', __NAMESPACE__ . '\forget_reader' );
add_action( 'rest_api_init', __NAMESPACE__ . '\register_routes' );

add_action( 'admin_init', __NAMESPACE__ . '\register_settings' );
add_action( 'admin_menu', __NAMESPACE__ . '\add_settings_page' );
add_action( 'admin_post_solo_game_upload', __NAMESPACE__ . '\handle_upload' );
add_action( 'admin_post_solo_game_delete', __NAMESPACE__ . '\handle_delete' );
add_filter( 'plugin_action_links_' . plugin_basename( __FILE__ ), __NAMESPACE__ . '\add_settings_link' );

add_action( 'admin_init', __NAMESPACE__ . '\suggest_privacy_text' );
add_filter( 'wp_privacy_personal_data_exporters', __NAMESPACE__ . '\add_exporter' );
add_filter( 'wp_privacy_personal_data_erasers', __NAMESPACE__ . '\add_eraser' );
add_action( 'delete_user', __NAMESPACE__ . '\erase_games' );
add_action( 'remove_user_from_blog', __NAMESPACE__ . '\erase_games' );
