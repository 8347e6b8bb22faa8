<?php
/**
 * Plugin Name:       Sóló
 * Description:       Daily word games for your readers, with a puzzle desk for your editors.
 * Version:           0.0.0
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT. The dictionaries have their own: see widget/DATA-LICENSES.md.
 * Text Domain:       solo-game
 * Domain Path:       /languages
 * Network:           true
 * Update URI:        false
 */

// Network-wide, because a site or a user is deleted from pages where only such plugins are loaded.

declare( strict_types = 1 );

namespace SoloGame;

defined( 'ABSPATH' ) || exit;

const PLUGIN_FILE    = __FILE__;
const REST_NAMESPACE = 'solo-game/v1';

/** The build writes a hash of all the plugin's files here. */
const BUILD = 'unbuilt';

require_once __DIR__ . '/includes/accent.php';
require_once __DIR__ . '/includes/blocks.php';
require_once __DIR__ . '/includes/database.php';
require_once __DIR__ . '/includes/defaults.php';
require_once __DIR__ . '/includes/desk.php';
require_once __DIR__ . '/includes/games.php';
require_once __DIR__ . '/includes/install.php';
require_once __DIR__ . '/includes/lexicons.php';
require_once __DIR__ . '/includes/privacy.php';
require_once __DIR__ . '/includes/reader.php';
require_once __DIR__ . '/includes/render.php';
require_once __DIR__ . '/includes/scripts.php';
require_once __DIR__ . '/includes/settings.php';
require_once __DIR__ . '/includes/specials.php';
require_once __DIR__ . '/includes/sync.php';

add_action( 'init', __NAMESPACE__ . '\install' );
// Before the reader's cookie is set, which a CDN must not keep with the specials.
add_action( 'init', __NAMESPACE__ . '\serve_specials' );
add_action( 'init', __NAMESPACE__ . '\load_translations' );
add_action( 'init', __NAMESPACE__ . '\register_scripts' );
add_action( 'init', __NAMESPACE__ . '\register_blocks' );
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\configure_editor' );

add_action( 'init', __NAMESPACE__ . '\correct_reader_cookie' );
add_action( 'set_logged_in_cookie', __NAMESPACE__ . '\remember_reader', 10, 4 );
add_action( 'clear_auth_cookie', __NAMESPACE__ . '\forget_reader' );
add_action( 'rest_api_init', __NAMESPACE__ . '\register_sync_route' );

add_action( 'admin_menu', __NAMESPACE__ . '\add_desk_page' );
add_action( 'rest_api_init', __NAMESPACE__ . '\register_desk_routes' );

add_action( 'admin_init', __NAMESPACE__ . '\register_settings' );
add_action( 'admin_menu', __NAMESPACE__ . '\add_settings_page' );
add_action( 'admin_post_solo_game_upload', __NAMESPACE__ . '\handle_upload' );
add_action( 'admin_post_solo_game_delete', __NAMESPACE__ . '\handle_delete' );
add_filter( 'plugin_action_links_' . plugin_basename( __FILE__ ), __NAMESPACE__ . '\add_settings_link' );

add_action( 'admin_init', __NAMESPACE__ . '\suggest_privacy_text' );
add_filter( 'wp_privacy_personal_data_exporters', __NAMESPACE__ . '\add_exporter' );
add_action( 'wp_privacy_personal_data_export_file', __NAMESPACE__ . '\restore_backslashes', 9 );
add_filter( 'wp_privacy_personal_data_erasers', __NAMESPACE__ . '\add_eraser' );
add_action( 'remove_user_from_blog', __NAMESPACE__ . '\erase_games' );
add_action( 'deleted_user', __NAMESPACE__ . '\delete_reader' );
add_filter( 'wpmu_drop_tables', __NAMESPACE__ . '\add_tables_to_drop' );
