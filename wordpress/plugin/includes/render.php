<?php
/**
 * Turns the settings of a block or shortcode into an element. The site fills in what is missing, and
 * a setting that doesn't go with the others is left out. The element judges the values themselves.
 */

declare( strict_types = 1 );

namespace SoloGame;

/**
 * @param string $name               "game" or "card".
 * @param string $wrapper_attributes Already escaped.
 */
function render( string $name, array $settings, string $wrapper_attributes ): string {
	$given = array_filter( array_map( 'trim', array_filter( $settings, 'is_string' ) ), 'strlen' );
	if ( is_feed() ) {
		return sprintf( '<p><a href="%s">%s</a></p>', esc_url( $given['href'] ?? (string) get_permalink() ), esc_html__( 'Play Sóló', 'solo-game' ) );
	}
	wp_enqueue_script( 'solo-game' );

	$attributes = '';
	foreach ( 'card' === $name ? card_attributes( $given ) : game_attributes( $given ) as $attribute => $value ) {
		$attributes .= null === $value ? '' : sprintf( ' %s="%s"', $attribute, esc_attr( $value ) );
	}
	// Not enqueued: a classic theme would print it in the footer, after the first paint.
	$style = file_get_contents( plugin_file( 'hold-space.css' ) );
	return sprintf( '<div %s><style>%s</style><%3$s%4$s></%3$s></div>', escape_brackets( $wrapper_attributes ), $style, "solo-$name", escape_brackets( $attributes ) );
}

/** WordPress would run a shortcode that it found in an attribute. */
function escape_brackets( string $html ): string {
	return str_replace( array( '[', ']' ), array( '&#091;', '&#093;' ), $html );
}

function pick( array $given, string ...$names ): array {
	return array_intersect_key( $given, array_flip( $names ) );
}

function is_on( ?string $value ): bool {
	return ! in_array( strtolower( $value ?? 'no' ), array( 'false', 'no', '0' ), true );
}

function is_tiles( array $given ): bool {
	return isset( $given['game'] ) ? 'tiles' === strtolower( $given['game'] ) : isset( $given['racks'] );
}

/** A shipped dictionary's name, an upload's, or an address. */
function chosen_lexicon( array $given ): string {
	$lexicon = $given['lexicon'] ?? site_language();
	return isset( LANGUAGES[ strtolower( $lexicon ) ] ) ? strtolower( $lexicon ) : $lexicon;
}

function chosen_series( array $given ): string {
	return clip_series( $given['series'] ?? site_series() );
}

/** @return array<string, ?string> Here and below, null leaves an attribute out. */
function common_attributes( array $given ): array {
	$accent = is_colour( $given['accent'] ?? '' ) ? $given['accent'] : theme_accent();
	return pick( $given, 'game', 'theme' ) + array(
		'game'      => is_tiles( $given ) ? 'tiles' : null,
		'racks'     => is_tiles( $given ) ? $given['racks'] ?? null : null,
		'lang'      => $given['lang'] ?? site_language(),
		'time-zone' => site_time_zone(),
		'style'     => '' === $accent ? null : "--solo-accent: $accent",
	);
}

function card_attributes( array $given ): array {
	$lexicon = chosen_lexicon( $given );
	return common_attributes( $given ) + array(
		// An amended dictionary keeps its name, and the card needs no more of it.
		'lexicon' => isset( LANGUAGES[ $lexicon ] ) ? $lexicon : lexicon_url( $lexicon, is_tiles( $given ) ),
		'series'  => '' === chosen_series( $given ) ? null : chosen_series( $given ),
		'href'    => isset( $given['href'] ) ? esc_url_raw( $given['href'] ) : null,
	);
}

function game_attributes( array $given ): array {
	$attributes = common_attributes( $given ) + deal_attributes( $given ) + pick( $given, 'view', 'archive', 'spoilers', 'player', 'definition-url' );
	if ( ! isset( $attributes['racks'] ) ) {
		$attributes += is_tiles( $given ) ? pick( $given, 'time-limit', 'target' ) : pick( $given, 'time-limit' );
	}
	$lexicon    = chosen_lexicon( $given );
	$is_shipped = isset( LANGUAGES[ $lexicon ] ) && ! is_file( lexicon_path( $lexicon, is_tiles( $given ) ) );
	return $attributes + array(
		'lexicon' => $is_shipped ? $lexicon : lexicon_url( $lexicon, is_tiles( $given ) ),
		'muted'   => is_on( $given['muted'] ?? null ) ? '' : null,
		'reports' => is_on( $given['reports'] ?? null ) ? '' : null,
	);
}

/** The widget takes only one of `daily`, `letters` and `seed`, and a solution needs one. */
function deal_attributes( array $given ): array {
	if ( is_on( $given['daily'] ?? null ) ) {
		return daily_attributes( $given, strtolower( $given['daily'] ) );
	}
	$fixed = pick( $given, isset( $given['letters'] ) && ! is_tiles( $given ) ? 'letters' : 'seed' );
	return ! $fixed && isset( $given['view'] ) ? daily_attributes( $given, 'yesterday' ) : $fixed;
}

function daily_attributes( array $given, string $daily ): array {
	$series   = chosen_series( $given );
	$specials = default_specials_name( $series, chosen_lexicon( $given ) );
	$scores   = esc_url_raw( $given['scores'] ?? (string) get_option( 'solo_game_scores' ) );
	return array(
		'daily'    => in_array( $daily, array( 'today', 'true', 'yes', '1' ), true ) ? '' : $daily,
		'series'   => '' === $series ? null : $series,
		'specials' => is_tiles( $given ) ? null : specials_url( $given['specials'] ?? $specials, $specials, $daily ),
		'scores'   => '' === $scores || isset( $given['view'] ) ? null : $scores,
	);
}
