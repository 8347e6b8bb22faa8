<?php
/**
 * Tells the page's script who is reading. A page may be cached, so it says nothing of the reader;
 * and asking the server would make play wait. A cookie holds the user's id, and grants nothing.
 */

declare( strict_types = 1 );

namespace SoloGame;

const READER_COOKIE = 'solo_game_reader';

/** The same for every reader. */
function reader_script_settings(): array {
	$sync = array(
		'recordsUrl' => rest_url( REST_NAMESPACE . '/records' ),
		'nonceUrl'   => admin_url( 'admin-ajax.php?action=rest-nonce', 'relative' ),
	);
	return array(
		'id'     => get_current_blog_id(),
		'cookie' => READER_COOKIE,
		'sync'   => sync_is_on() ? $sync : null,
	);
}

function set_reader_cookie( string $value, int $expires ): void {
	if ( ! headers_sent() ) {
		nocache_headers();
		setcookie( READER_COOKIE, $value, $expires, COOKIEPATH, (string) COOKIE_DOMAIN );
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
	$user_id = current_user_can( 'read' ) ? get_current_user_id() : 0;
	if ( (int) ( $_COOKIE[ READER_COOKIE ] ?? 0 ) === $user_id ) {
		return;
	}
	if ( $user_id ) {
		set_reader_cookie( (string) $user_id, 0 );
	} else {
		forget_reader();
	}
}
