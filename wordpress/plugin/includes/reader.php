<?php
/**
 * Tells the page's script who is reading. A page may be cached, so it says nothing of the reader;
 * and asking the server would make play wait. A cookie holds the user's id, and grants nothing.
 */

declare( strict_types = 1 );

namespace SoloGame;

/** The folder that this WordPress, or its network, is served from: "/staging", or "" at the root. */
function site_folder(): string {
	return untrailingslashit( is_multisite() ? get_network()->path : (string) wp_parse_url( get_option( 'home' ), PHP_URL_PATH ) );
}

/** A site in a folder also gets the cookies of the site above it, where an id means someone else. */
function reader_cookie(): string {
	return 'solo_game_reader' . ( site_folder() ? '_' . substr( md5( site_folder() ), 0, 8 ) : '' );
}

/** The same for every reader. */
function reader_script_settings(): array {
	$sync = array(
		'recordsUrl' => rest_url( REST_NAMESPACE . '/records' ),
		'nonceUrl'   => admin_url( 'admin-ajax.php?action=rest-nonce', 'relative' ),
	);
	return array(
		'id'          => get_current_blog_id(),
		'folder'      => site_folder(),
		'sharedUntil' => site_folder() ? (int) get_option( 'solo_game_shared_until' ) : 0,
		'cookie'      => reader_cookie(),
		'sync'        => sync_is_on() ? $sync : null,
	);
}

function set_reader_cookie( string $value, int $expires ): void {
	if ( ! headers_sent() ) {
		nocache_headers();
		setcookie( reader_cookie(), $value, $expires, COOKIEPATH, (string) COOKIE_DOMAIN );
	}
}

/** Takes the arguments of `set_logged_in_cookie`, which other plugins pass in any type. */
function remember_reader( $login_cookie, $expires, $session_end, $user_id ): void {
	set_reader_cookie( (string) $user_id, (int) $expires );
}

function forget_reader(): void {
	set_reader_cookie( '', 1 );
}

/** For a reader who logged in before the plugin was active, or whose session has ended. */
function correct_reader_cookie(): void {
	$user_id = get_current_user_id();
	if ( (int) ( $_COOKIE[ reader_cookie() ] ?? 0 ) === $user_id ) {
		return;
	}
	if ( $user_id ) {
		set_reader_cookie( (string) $user_id, 0 );
	} else {
		forget_reader();
	}
}
