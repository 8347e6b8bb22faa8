<?php
/** Installs the test site in the current folder. Each user's password is their name. */

declare( strict_types = 1 );

define( 'WP_INSTALLING', true );

/** Replaces WordPress's own, which sends mail. */
function wp_new_blog_notification(): void {
}

require 'wp-load.php';
require 'wp-admin/includes/upgrade.php';

wp_install( 'The Daily Word', 'admin', 'admin@example.com', false, '', 'admin' );
// They come from another host.
update_option( 'show_avatars', '0' );

$roles = array(
	'author' => 'author',
	'editor' => 'editor',
	'deputy' => 'editor',
	'anna'   => 'subscriber',
	'bjorn'  => 'subscriber',
);
foreach ( $roles as $name => $role ) {
	( new WP_User( wp_create_user( $name, $name, "$name@example.com" ) ) )->set_role( $role );
}
get_role( 'editor' )->remove_cap( 'unfiltered_html' );
