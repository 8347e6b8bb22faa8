<?php
/** Settings → Sóló, and what its forms do. */

declare( strict_types = 1 );

namespace SoloGame;

use WP_Error;

function settings_url(): string {
	return admin_url( 'options-general.php?page=solo-game' );
}

function register_settings(): void {
	register_setting( 'solo-game', 'solo_game_series', array( 'sanitize_callback' => static fn( $name ) => clip_series( sanitize_text_field( $name ) ) ) );
	register_setting( 'solo-game', 'solo_game_sync', array( 'sanitize_callback' => 'absint' ) );
	register_setting( 'solo-game', 'solo_game_scores', array( 'sanitize_callback' => static fn( $url ) => esc_url_raw( (string) $url, array( 'http', 'https' ) ) ) );
}

function add_settings_page(): void {
	add_options_page( 'Sóló', 'Sóló', 'manage_options', 'solo-game', __NAMESPACE__ . '\show_settings_page' );
}

function show_settings_page(): void {
	$settings = array(
		'lang'         => language_of( get_user_locale() ),
		'siteLanguage' => site_language(),
		'lexiconUrls'  => array_map( __NAMESPACE__ . '\upload_url', uploaded_lexicons() ),
	);
	configure_script( 'solo-game-upload', 'soloGameUpload', $settings );
	wp_enqueue_script( 'solo-game-upload' );
	require __DIR__ . '/settings-page.php';
}

function add_settings_link( array $links ): array {
	array_unshift( $links, sprintf( '<a href="%s">%s</a>', esc_url( settings_url() ), esc_html__( 'Settings', 'solo-game' ) ) );
	return $links;
}

/** @return array<string, array{url: string, usage: string}> The site's dictionaries and specials files, by name. */
function list_files(): array {
	$files = array();
	foreach ( array_keys( files_in( upload_folder(), '/\.lex$/' ) ) as $name ) {
		$files[ $name ]['url']   = upload_url( $name );
		$files[ $name ]['usage'] = sprintf( 'lexicon="%s"', preg_replace( '/(-tiles)?\.amended\.lex$/', '', $name ) );
	}
	foreach ( array_keys( stored_specials() ) as $name ) {
		$query                   = array(
			'name'     => rawurlencode( "$name" ),
			'_wpnonce' => wp_create_nonce( 'wp_rest' ),
		);
		$files[ $name ]['url']   = add_query_arg( $query, rest_url( REST_NAMESPACE . '/desk/specials' ) );
		$files[ $name ]['usage'] = "daily specials=\"$name\"";
	}
	return $files;
}

/** The action and its nonce go in the address, because PHP drops the whole of too large a body. */
function action_url( string $action ): string {
	return wp_nonce_url( admin_url( "admin-post.php?action=$action" ), $action );
}

function require_administrator( string $action ): void {
	if ( ! current_user_can( 'manage_options' ) ) {
		wp_die( esc_html__( 'Only an administrator may change Sóló’s files.', 'solo-game' ), 403 );
	}
	check_admin_referer( $action );
}

/**
 * Goes back to the page with a notice, in the way that options.php does.
 *
 * @param mixed $result A WP_Error is shown in place of `$success`.
 */
function return_to_settings( $result, string $success ): void {
	$failed = is_wp_error( $result );
	add_settings_error( 'solo-game', 'solo-game', esc_html( $failed ? $result->get_error_message() : $success ), $failed ? 'error' : 'success' );
	set_transient( 'settings_errors', get_settings_errors(), 30 );
	wp_safe_redirect( add_query_arg( 'settings-updated', 'true', settings_url() ) );
	exit;
}

/** The form's script has read the file as the widget will, and sends what it found wrong as `fault`. */
function handle_upload(): void {
	require_administrator( 'solo_game_upload' );
	$file  = $_FILES['file'] ?? null;
	$fault = (string) wp_unslash( $_POST['fault'] ?? '' );
	$type  = strtolower( pathinfo( $file['name'] ?? '.lex', PATHINFO_EXTENSION ) );
	// With one dot only, no server takes "words.php.lex" for a program.
	$name = sanitize_key( sanitize_title( preg_replace( '/\.\w+$/', '', $file['name'] ?? '' ), 'file' ) ) . ".$type";
	if ( 'lex' === $type ) {
		$result = upload_lexicon( $name, $file, $fault );
	} elseif ( 'json' === $type ) {
		$result = upload_specials( $name, $file, $fault );
	} else {
		$result = new WP_Error( 'solo_game_type', __( 'Choose a dictionary (.lex) or a specials file (.json).', 'solo-game' ) );
	}
	/* translators: %s: a file's name. */
	return_to_settings( $result, sprintf( __( 'Uploaded %s. Choose it in the settings of a Sóló block.', 'solo-game' ), $name ) );
}

function upload_lexicon( string $name, ?array $file, string $fault ): ?WP_Error {
	$bytes = read_lexicon( $file );
	if ( is_wp_error( $bytes ) ) {
		return $bytes;
	}
	return $fault ? damaged_lexicon() : with_lock( EDITORS, static fn() => write_lexicon( upload_folder() . "/$name", $bytes ) );
}

/** @return string[]|WP_Error The file's dates replace the same dates, and the others stay. */
function upload_specials( string $name, array $file, string $fault ) {
	$json = read_upload( $file, MAX_SPECIALS_BYTES );
	if ( is_wp_error( $json ) ) {
		return $json;
	}
	$uploaded = json_decode( $json );
	if ( $fault || ! is_object( $uploaded ) ) {
		/* translators: %s: the cause, which starts in lower case. */
		return new WP_Error( 'solo_game_specials', sprintf( __( 'Nothing was uploaded: %s', 'solo-game' ), $fault ? $fault : json_last_error_msg() ) );
	}
	$stored  = specials_in( stored_specials(), $name );
	$changes = array();
	foreach ( $uploaded as $date => $after ) {
		$before    = $stored[ $date ] ?? null;
		$changes[] = (object) compact( 'date', 'before', 'after' );
	}
	return change_specials( $name, $changes );
}

function handle_delete(): void {
	require_administrator( 'solo_game_delete' );
	$name = (string) wp_unslash( $_POST['name'] ?? '' );
	return_to_settings( with_lock( EDITORS, static fn() => delete_file( $name ) ), __( 'The file is deleted.', 'solo-game' ) );
}

function delete_file( string $name ): ?WP_Error {
	$specials = latest_specials();
	$lexicon  = files_in( upload_folder(), '/\.lex$/' )[ $name ] ?? null;
	if ( isset( $specials[ $name ] ) ) {
		unset( $specials[ $name ] );
		store_specials( $specials );
	} elseif ( null !== $lexicon && unlink( $lexicon ) ) {
		wp_delete_file( "$lexicon.js" );
	} else {
		return new WP_Error( 'solo_game_delete', __( 'The file could not be deleted, or is gone already.', 'solo-game' ) );
	}
	return null;
}
