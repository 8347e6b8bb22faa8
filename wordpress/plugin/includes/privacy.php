<?php
/** Joins WordPress's export and erasure of personal data. */

declare( strict_types = 1 );

namespace SoloGame;

function suggest_privacy_text(): void {
	$text = __( 'The word games that you play are kept in your browser. While you are logged in, a cookie tells the game whose history to open, and your games, with their moves and times, are also kept with your account so that they follow you between devices. You can erase them on the game’s Statistics screen.', 'solo-game' );
	wp_add_privacy_policy_content( 'Sóló', wpautop( esc_html( $text ) ) );
}

function add_exporter( array $exporters ): array {
	$exporters['solo-game'] = array(
		'exporter_friendly_name' => __( 'Sóló games', 'solo-game' ),
		'callback'               => __NAMESPACE__ . '\export_personal_data',
	);
	return $exporters;
}

function add_eraser( array $erasers ): array {
	$erasers['solo-game'] = array(
		'eraser_friendly_name' => __( 'Sóló games', 'solo-game' ),
		'callback'             => __NAMESPACE__ . '\erase_personal_data',
	);
	return $erasers;
}

/** @return array|\WP_Error */
function export_personal_data( string $email, int $page = 1 ) {
	$user = get_user_by( 'email', $email );
	$rows = $user ? transaction( static fn() => read_games( $user->ID, 0, ( $page - 1 ) * PAGE_GAMES ) ) : array();
	if ( is_wp_error( $rows ) ) {
		return $rows;
	}
	return array(
		'data' => array_map( __NAMESPACE__ . '\row_to_export_item', $rows ),
		'done' => count( $rows ) < PAGE_GAMES,
	);
}

function row_to_export_item( object $row ): array {
	$record = array(
		'name'  => __( 'Record', 'solo-game' ),
		// The report allows some HTML. Escaped in JSON's own way, this stays both text and JSON.
		'value' => wp_json_encode( json_decode( $row->record ), JSON_HEX_TAG | JSON_HEX_AMP | JSON_UNESCAPED_UNICODE ),
	);
	return array(
		'group_id'    => 'solo-game',
		'group_label' => __( 'Sóló games', 'solo-game' ),
		'item_id'     => 'solo-game-' . rawurlencode( $row->game_id ),
		'data'        => array( $record ),
	);
}

/**
 * WordPress gathers an export in post meta, and each write there strips a layer of backslashes,
 * which breaks JSON. So the games are put in afresh just before the file is made.
 */
function restore_backslashes( int $request_id ): void {
	$groups = get_post_meta( $request_id, '_export_data_grouped', true );
	if ( ! isset( $groups['solo-game'] ) ) {
		return;
	}
	$page = 0;
	do {
		$answer = export_personal_data( wp_get_user_request( $request_id )->email, ++$page );
		if ( is_wp_error( $answer ) ) {
			wp_send_json_error( $answer->get_error_message() );
		}
		foreach ( $answer['data'] as $item ) {
			$groups['solo-game']['items'][ $item['item_id'] ] = $item['data'];
		}
	} while ( ! $answer['done'] );
	update_post_meta( $request_id, '_export_data_grouped', wp_slash( $groups ) );
}

function erase_personal_data( string $email ): array {
	$user   = get_user_by( 'email', $email );
	$erased = $user ? erase_games( $user->ID ) : 0;
	$failed = is_wp_error( $erased );
	return array(
		'items_removed'  => ! $failed && $erased > 0,
		'items_retained' => $failed,
		'messages'       => $failed ? $erased->get_error_messages() : array(),
		'done'           => true,
	);
}
