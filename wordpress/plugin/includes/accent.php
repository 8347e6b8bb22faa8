<?php
/** The game's accent colour: the one that was chosen, or one from the theme's palette. */

declare( strict_types = 1 );

namespace SoloGame;

/** Names, numbers and colour functions, which may nest: nothing that could end the declaration or fetch a file. */
const COLOUR_PATTERN = '~^((?:[\w #.,%/+-]*?(?<![\w-])(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color(?:-mix)?|light-dark|var)\((?1)\))*[\w #.,%/+-]*)$~iD';

/** The least contrast that WCAG asks between a control and what is behind it. */
const ACCENT_CONTRAST = 3;

function is_colour( string $text ): bool {
	return '' !== $text && strlen( $text ) <= 200 && preg_match( COLOUR_PATTERN, $text );
}

/** The first of the theme's accent colours that stands out from its background, or ''. */
function theme_accent(): string {
	$palette    = array_column( wp_get_global_settings()['color']['palette']['theme'] ?? array(), 'color', 'slug' );
	$background = luminance( $palette['base'] ?? $palette['background'] ?? '' ) ?? 1;
	foreach ( $palette as $slug => $colour ) {
		$ratio     = ( ( luminance( $colour ) ?? $background ) + 0.05 ) / ( $background + 0.05 );
		$is_accent = preg_match( '/accent|primary|secondary|brand|theme|palette/', (string) $slug );
		if ( $is_accent && is_colour( $colour ) && max( $ratio, 1 / $ratio ) >= ACCENT_CONTRAST ) {
			return $colour;
		}
	}
	return '';
}

/** WCAG's relative luminance of a hex or rgb() colour, also as a variable's fallback. Null for any other. */
function luminance( string $colour ): ?float {
	$colour = preg_replace( '/^(var\([^,]+, *)+/', '', $colour );
	if ( preg_match( '/^#([0-9a-f]{6}|[0-9a-f]{3})\b/i', $colour, $match ) ) {
		$channels = array_map( static fn( $digits ) => hexdec( str_pad( $digits, 2, $digits ) ), str_split( $match[1], strlen( $match[1] ) / 3 ) );
	} elseif ( preg_match( '/^rgba?\( *(\d+)[, ]+(\d+)[, ]+(\d+)/i', $colour, $match ) ) {
		$channels = array_slice( $match, 1 );
	} else {
		return null;
	}
	$linear = array_map( static fn( $value ) => $value <= 10 ? $value / 255 / 12.92 : ( ( $value / 255 + 0.055 ) / 1.055 ) ** 2.4, $channels );
	return 0.2126 * $linear[0] + 0.7152 * $linear[1] + 0.0722 * $linear[2];
}
