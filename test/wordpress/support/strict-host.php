<?php
/** Makes the test site refuse what many hosts and database clusters do. Tests set `test_limits`. */

declare( strict_types = 1 );

if ( 'DELETE' === ( $_SERVER['REQUEST_METHOD'] ?? '' ) ) {
	http_response_code( 405 );
	exit;
}
add_filter( 'query', static fn( $query ) => str_replace( 'GET_LOCK', 'REFUSED_LOCK', $query ) );
add_filter( 'solo_game_limits', static fn( $limits ) => get_option( 'test_limits', array() ) + $limits );

// These would spend the tests' time on asking wordpress.org, which is blocked.
foreach ( array( '_maybe_update_core', '_maybe_update_plugins', '_maybe_update_themes' ) as $check ) {
	remove_action( 'admin_init', $check );
}
