<?php
/** The plugin's own files: its scripts and its translations. */

declare( strict_types = 1 );

namespace SoloGame;

const LOADER = 'widget/solo-loader.min.js';

function plugin_file( string $path ): string {
	return plugin_dir_path( PLUGIN_FILE ) . $path;
}

function asset_url( string $path ): string {
	return add_query_arg( 'ver', BUILD, plugins_url( $path, PLUGIN_FILE ) );
}

function load_translations(): void {
	load_plugin_textdomain( 'solo-game', false, dirname( plugin_basename( PLUGIN_FILE ) ) . '/languages' );
}

/** Gives a script its settings as a global variable. */
function configure_script( string $handle, string $variable, array $settings ): void {
	wp_add_inline_script( $handle, "var $variable = " . wp_json_encode( $settings, JSON_HEX_TAG ) . ';', 'before' );
}

function register_scripts(): void {
	$register = static fn( string $handle, string $path, string ...$needs ) => wp_register_script( $handle, plugins_url( $path, PLUGIN_FILE ), $needs, BUILD, true );
	$register( 'solo-game-reader', 'reader.js' );
	// The reader's script goes first, so that the widget opens the right history from the start.
	$register( 'solo-game', LOADER, 'solo-game-reader' );
	$register( 'solo-game-block', 'block.js', 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-compose', 'wp-element', 'wp-i18n', 'wp-server-side-render' );
	$register( 'solo-game-desk-site', 'desk-site.js', 'wp-api-fetch' );
	$register( 'solo-game-desk', 'widget/desk.js', 'solo-game', 'solo-game-desk-site' );
	$register( 'solo-game-upload', 'upload.js' );

	configure_script( 'solo-game-reader', 'soloGameSite', reader_script_settings() );
	wp_set_script_translations( 'solo-game-block', 'solo-game', plugin_file( 'languages' ) );
}
