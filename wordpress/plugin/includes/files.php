<?php
/** The dictionaries and specials files that an administrator has uploaded. */

declare( strict_types = 1 );

namespace SoloGame;

use WP_Error;

const MAX_LEXICON_BYTES  = 32 * MB_IN_BYTES;
const MAX_SPECIALS_BYTES = MB_IN_BYTES;

function upload_folder(): string {
	return wp_get_upload_dir()['basedir'] . '/solo-game';
}

/** @return array<string, string> Each file's path, by its name. */
function uploaded_files(): array {
	$files = array();
	$names = is_dir( upload_folder() ) ? scandir( upload_folder() ) : array();
	foreach ( preg_grep( '/\.(lex|json)$/', $names ) as $name ) {
		$files[ $name ] = upload_folder() . "/$name";
	}
	return $files;
}

/** The address for a setting that is either an address already or the name of an upload. */
function file_url( string $setting ): string {
	if ( preg_match( '~^(https?:)?/~i', $setting ) ) {
		return esc_url_raw( $setting );
	}
	$url  = set_url_scheme( wp_get_upload_dir()['baseurl'] ) . '/solo-game/' . rawurlencode( $setting );
	$path = uploaded_files()[ $setting ] ?? null;
	return null === $path ? $url : add_query_arg( 'ver', filemtime( $path ), $url );
}

/**
 * Checks a file and keeps it, in place of any of the same name.
 *
 * @return string|WP_Error The name that it is kept under.
 */
function store_file( string $given_name, string $path ) {
	$extension = strtolower( pathinfo( $given_name, PATHINFO_EXTENSION ) );
	if ( ! in_array( $extension, array( 'lex', 'json' ), true ) ) {
		return new WP_Error( 'solo_game_type', __( 'Choose a dictionary (.lex) or a specials file (.json).', 'solo-game' ) );
	}
	$limit = 'lex' === $extension ? MAX_LEXICON_BYTES : MAX_SPECIALS_BYTES;
	if ( filesize( $path ) > $limit ) {
		return file_too_large( $limit );
	}
	$content = 'lex' === $extension ? read_lexicon( $path ) : read_specials( $path );
	if ( is_wp_error( $content ) ) {
		return $content;
	}

	// With one dot only, no server takes "words.php.lex" for a program.
	$stem = sanitize_key( sanitize_title( preg_replace( '/\.\w+$/', '', $given_name ), 'file' ) );
	$name = "$stem.$extension";
	// Written aside first, so that a full disk leaves the old file whole.
	$draft = upload_folder() . "/$name.part";
	if ( wp_mkdir_p( upload_folder() ) && file_put_contents( $draft, $content ) && rename( $draft, upload_folder() . "/$name" ) ) {
		return $name;
	}
	wp_delete_file( $draft );
	return new WP_Error( 'solo_game_write', __( 'The file could not be written to the uploads folder.', 'solo-game' ) );
}

function file_too_large( int $limit ): WP_Error {
	/* translators: %s: a size, such as "2 MB". */
	return new WP_Error( 'solo_game_size', sprintf( __( 'The file is larger than the limit of %s.', 'solo-game' ), size_format( $limit ) ) );
}

/** @return string|WP_Error */
function read_lexicon( string $path ) {
	$bytes = file_get_contents( $path );
	// gzdecode() both warns and returns false, and the false is reported below.
	$unzipped = str_starts_with( $bytes, "\x1f\x8b" ) ? @gzdecode( $bytes, MAX_LEXICON_BYTES ) : $bytes;
	if ( false === $unzipped ) {
		return new WP_Error( 'solo_game_lexicon', __( 'The dictionary is damaged, cut short, or too large when unzipped.', 'solo-game' ) );
	}
	if ( ! str_starts_with( $unzipped, 'SOLOLEX' ) ) {
		return new WP_Error( 'solo_game_lexicon', __( 'The file is not a dictionary. Make one with “solo-game lexicon build”.', 'solo-game' ) );
	}
	return $bytes;
}

/** @return string|WP_Error The file in UTF-8. */
function read_specials( string $path ) {
	$text     = to_utf8( file_get_contents( $path ) );
	$specials = json_decode( $text );
	if ( JSON_ERROR_NONE !== json_last_error() ) {
		return new WP_Error( 'solo_game_specials', __( 'The file is not valid JSON. Look for a comment, a stray comma or a missing quote.', 'solo-game' ) );
	}
	if ( ! is_object( $specials ) ) {
		return new WP_Error( 'solo_game_specials', __( 'The file is not a specials file: it must be a JSON object of dates.', 'solo-game' ) );
	}
	foreach ( $specials as $date => $special ) {
		$is_date = preg_match( '/^(\d{4})-(\d\d)-(\d\d)$/D', $date, $parts ) && checkdate( (int) $parts[2], (int) $parts[3], (int) $parts[1] );
		if ( ! $is_date || ! is_string( $special->letters ?? null ) ) {
			/* translators: %s: a key in the file. */
			$message = __( 'The special “%s” needs a date such as 2027-04-01, and its “letters”.', 'solo-game' );
			return new WP_Error( 'solo_game_specials', sprintf( $message, mb_substr( $date, 0, 40 ) ) );
		}
	}
	return $text;
}

/** Reads text in the encodings that editors save it in. */
function to_utf8( string $bytes ): string {
	if ( preg_match( '/^(\xff\xfe|\xfe\xff)/', $bytes ) ) {
		$bytes = (string) iconv( 'UTF-16', 'UTF-8//IGNORE', $bytes );
	} elseif ( ! preg_match( '//u', $bytes ) ) {
		$bytes = (string) iconv( 'Windows-1252', 'UTF-8//IGNORE', $bytes );
	}
	return preg_replace( '/^\xef\xbb\xbf/', '', $bytes );
}
