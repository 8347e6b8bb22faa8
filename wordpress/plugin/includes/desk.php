<?php
/** The puzzle desk as a page of wp-admin, and the REST routes through which it reads and saves. */

declare( strict_types = 1 );

namespace SoloGame;

use WP_Error;
use WP_REST_Request;

const DESK_PAGE       = 'solo-game-desk';
const DESK_CAPABILITY = 'edit_others_posts';

function may_use_desk(): bool {
	return current_user_can( DESK_CAPABILITY );
}

function desk_url(): string {
	return admin_url( 'admin.php?page=' . DESK_PAGE );
}

function add_desk_page(): void {
	$title = __( 'Puzzle desk', 'solo-game' );
	$show  = static fn() => require __DIR__ . '/desk-page.php';
	$hook  = add_menu_page( $title, $title, DESK_CAPABILITY, DESK_PAGE, $show, 'dashicons-grid-view', 26 );
	add_action( "load-$hook", __NAMESPACE__ . '\load_desk' );
}

/** @return array{series: string, lexicon: string, specials: string} The page's address gives these as a block would. */
function desk_puzzle(): array {
	$given  = array_filter( array_map( 'trim', array_filter( wp_unslash( $_GET ), 'is_string' ) ), 'strlen' );
	$puzzle = array(
		'series'  => chosen_series( $given ),
		'lexicon' => chosen_lexicon( $given ),
	);
	$named  = $given['specials'] ?? '';
	return $puzzle + array( 'specials' => isset( stored_specials()[ $named ] ) ? $named : default_specials_name( $puzzle['series'], $puzzle['lexicon'] ) );
}

function load_desk(): void {
	$site = array(
		'lang'     => language_of( get_user_locale() ),
		'timeZone' => site_time_zone(),
		'scores'   => (string) get_option( 'solo_game_scores' ),
	);
	configure_script( 'solo-game-desk-site', 'soloGameDesk', $site + desk_puzzle() );
	wp_enqueue_script( 'solo-game-desk' );
	wp_enqueue_style( 'solo-game-desk', plugins_url( 'widget/desk.css', PLUGIN_FILE ), array(), BUILD );
}

function register_desk_routes(): void {
	$name     = array(
		'type'     => 'string',
		'required' => true,
	);
	$endpoint = static fn( string $method, string $callback ): array => array(
		'methods'             => $method,
		'callback'            => __NAMESPACE__ . '\\' . $callback,
		'permission_callback' => __NAMESPACE__ . '\may_use_desk',
		'args'                => array( 'name' => $name ),
	);
	register_rest_route( REST_NAMESPACE, '/desk/specials', array( $endpoint( 'GET', 'read_desk_specials' ), $endpoint( 'POST', 'save_desk_specials' ) ) );
	register_rest_route( REST_NAMESPACE, '/desk/lexicon', array( $endpoint( 'GET', 'read_desk_lexicon' ), $endpoint( 'POST', 'save_desk_lexicon' ) ) );
}

function read_desk_specials( WP_REST_Request $request ): object {
	return (object) specials_in( stored_specials(), $request['name'] );
}

/** @return string[]|WP_Error */
function save_desk_specials( WP_REST_Request $request ) {
	// Not get_json_params(), which would turn objects into arrays.
	return change_specials( $request['name'], (array) ( json_decode( $request->get_body() )->changes ?? array() ) );
}

/** Gives each game's file as `urls`. If they were amended from an earlier release's, `shipped` has this one's. */
function read_desk_lexicon( WP_REST_Request $request ): array {
	$name        = $request['name'];
	$for_tiles   = array(
		'solo'  => false,
		'tiles' => true,
	);
	$is_outdated = isset( LANGUAGES[ $name ] ) && is_file( lexicon_path( $name, false ) ) && get_option( "solo_game_amended_from_$name" ) !== shipped_hash( $name );
	return array(
		'urls'    => array_map( static fn( $tiles ) => lexicon_url( $name, $tiles ), $for_tiles ),
		'shipped' => $is_outdated ? array_map( static fn( $tiles ) => asset_url( shipped_file( $name, $tiles ) ), $for_tiles ) : null,
	);
}

/**
 * Takes the files `file0`, `file1`…, and as `url0`, `url1`… the addresses of those that they were made from.
 *
 * @return bool|WP_Error False if another editor has replaced one of those since.
 */
function save_desk_lexicon( WP_REST_Request $request ) {
	$name = $request['name'];
	if ( ! isset( LANGUAGES[ $name ] ) && ! in_array( $name, uploaded_lexicons(), true ) ) {
		$message = __( 'Only a dictionary that is on this site can be changed. An administrator can upload it under Settings → Sóló.', 'solo-game' );
		return new WP_Error( 'solo_game_lexicon', $message, array( 'status' => 400 ) );
	}
	$amended = array();
	for ( $index = 0; 0 === $index || isset( $request[ "url$index" ] ); $index++ ) {
		$bytes = read_lexicon( $request->get_file_params()[ "file$index" ] ?? null );
		if ( is_wp_error( $bytes ) ) {
			return $bytes;
		}
		$amended[ (string) $request[ "url$index" ] ] = $bytes;
	}
	return with_lock( EDITORS, static fn() => replace_lexicon( $name, $amended ) );
}

/**
 * @param array<string, string> $amended Each file's bytes, by the address of the file that it replaces.
 * @return bool|WP_Error
 */
function replace_lexicon( string $name, array $amended ) {
	clearstatcache();
	$paths = array();
	foreach ( array( false, true ) as $for_tiles ) {
		$paths[ lexicon_url( $name, $for_tiles ) ] = lexicon_path( $name, $for_tiles );
	}
	if ( array_diff_key( $amended, $paths ) ) {
		return false;
	}
	foreach ( $amended as $url => $bytes ) {
		$failure = write_lexicon( $paths[ $url ], $bytes );
		if ( $failure ) {
			return $failure;
		}
	}
	if ( isset( LANGUAGES[ $name ] ) ) {
		update_option( "solo_game_amended_from_$name", shipped_hash( $name ), false );
	}
	return true;
}
