<?php
/** Settings → Sóló, and what its forms do. */

declare( strict_types = 1 );

namespace SoloGame;

function settings_url(): string {
	return admin_url( 'options-general.php?page=solo-game' );
}

function register_settings(): void {
	register_setting( 'solo-game', 'solo_game_series', array( 'sanitize_callback' => 'sanitize_text_field' ) );
	register_setting( 'solo-game', 'solo_game_sync', array( 'sanitize_callback' => 'absint' ) );
}

function add_settings_page(): void {
	add_options_page( 'Sóló', 'Sóló', 'manage_options', 'solo-game', __NAMESPACE__ . '\show_settings_page' );
}

function show_settings_page(): void {
	require __DIR__ . '/settings-page.php';
}

function add_settings_link( array $links ): array {
	array_unshift( $links, sprintf( '<a href="%s">%s</a>', esc_url( settings_url() ), esc_html__( 'Settings', 'solo-game' ) ) );
	return $links;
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

/** Goes back to the page with a notice, in the way that options.php does. */
function return_to_settings( string $type, string $message ): void {
	add_settings_error( 'solo-game', 'solo-game', esc_html( $message ), $type );
	set_transient( 'settings_errors', get_settings_errors(), 30 );
	wp_safe_redirect( add_query_arg( 'settings-updated', 'true', settings_url() ) );
	exit;
}

/** @return string|\WP_Error The name that the form's file is kept under. */
function receive_file() {
	$error = $_FILES['file']['error'] ?? UPLOAD_ERR_INI_SIZE;
	if ( UPLOAD_ERR_INI_SIZE === $error ) {
		return file_too_large( wp_max_upload_size() );
	}
	if ( UPLOAD_ERR_OK !== $error ) {
		return new \WP_Error( 'solo_game_upload', __( 'The file did not arrive. Choose it and try again.', 'solo-game' ) );
	}
	return store_file( $_FILES['file']['name'], $_FILES['file']['tmp_name'] );
}

function handle_upload(): void {
	require_administrator( 'solo_game_upload' );
	$name = receive_file();
	if ( is_wp_error( $name ) ) {
		return_to_settings( 'error', $name->get_error_message() );
	} else {
		/* translators: %s: a file's name. */
		return_to_settings( 'success', sprintf( __( 'Uploaded %s. Choose it in the settings of a Sóló block.', 'solo-game' ), $name ) );
	}
}

function handle_delete(): void {
	require_administrator( 'solo_game_delete' );
	$path = uploaded_files()[ sanitize_text_field( wp_unslash( $_POST['name'] ?? '' ) ) ] ?? null;
	if ( null !== $path && unlink( $path ) ) {
		return_to_settings( 'success', __( 'The file is deleted.', 'solo-game' ) );
	} else {
		return_to_settings( 'error', __( 'The file could not be deleted, or is gone already.', 'solo-game' ) );
	}
}
