<?php
/** The dictionaries in the uploads folder: an administrator's own, and shipped ones that the desk has amended. */

declare( strict_types = 1 );

namespace SoloGame;

use WP_Error;

const MAX_LEXICON_BYTES = 32 * MB_IN_BYTES;

function upload_folder(): string {
	return wp_get_upload_dir()['basedir'] . '/solo-game';
}

/** @return array<string, string> The path of each file whose name matches, by that name. */
function files_in( string $folder, string $pattern ): array {
	$names = preg_grep( $pattern, is_dir( $folder ) ? scandir( $folder ) : array() );
	return array_combine( $names, array_map( static fn( $name ) => "$folder/$name", $names ) );
}

/** @return string[] An upload's name has one dot, and an amended dictionary's has two. */
function uploaded_lexicons(): array {
	return array_keys( files_in( upload_folder(), '/^[^.]+\.lex$/' ) );
}

/** The address for a setting that is either an address already or the name of an upload. */
function upload_url( string $setting ): string {
	if ( preg_match( '~^(https?:)?/~i', $setting ) ) {
		return esc_url_raw( $setting );
	}
	$url  = set_url_scheme( wp_get_upload_dir()['baseurl'] ) . '/solo-game/' . rawurlencode( $setting );
	$path = files_in( upload_folder(), '/./' )[ $setting ] ?? null;
	return null === $path ? $url : add_query_arg( 'ver', filemtime( $path ), $url );
}

/** A shipped dictionary's file, without ".lex". English is small enough for both games to share one. */
function shipped_stem( string $language, bool $for_tiles ): string {
	return $for_tiles && 'en' !== $language ? "$language-tiles" : $language;
}

function shipped_file( string $language, bool $for_tiles ): string {
	return 'widget/lexicons/' . shipped_stem( $language, $for_tiles ) . '.lex';
}

/** Where the site's own copy of a dictionary is kept, if it has one. */
function lexicon_path( string $lexicon, bool $for_tiles ): string {
	return upload_folder() . '/' . ( isset( LANGUAGES[ $lexicon ] ) ? shipped_stem( $lexicon, $for_tiles ) . '.amended.lex' : $lexicon );
}

/** The file that readers get now. Its address changes whenever it does. */
function lexicon_url( string $lexicon, bool $for_tiles ): string {
	if ( ! isset( LANGUAGES[ $lexicon ] ) ) {
		return upload_url( $lexicon );
	}
	$amended = lexicon_path( $lexicon, $for_tiles );
	return is_file( $amended ) ? upload_url( basename( $amended ) ) : asset_url( shipped_file( $lexicon, $for_tiles ) );
}

/** Changes when a release brings new words in a language. */
function shipped_hash( string $language ): string {
	return md5_file( plugin_file( shipped_file( $language, false ) ) ) . md5_file( plugin_file( shipped_file( $language, true ) ) );
}

function file_too_large( int $limit ): WP_Error {
	/* translators: %s: a size, such as "2 MB". */
	return new WP_Error( 'solo_game_size', sprintf( __( 'The file is larger than the limit of %s.', 'solo-game' ), size_format( $limit ) ), array( 'status' => 413 ) );
}

function damaged_lexicon(): WP_Error {
	return new WP_Error( 'solo_game_lexicon', __( 'The dictionary is damaged, cut short, too large, or from a later release.', 'solo-game' ), array( 'status' => 400 ) );
}

/**
 * @param ?array $file An entry of $_FILES. PHP gives none when the whole request is too large.
 * @return string|WP_Error
 */
function read_upload( ?array $file, int $limit ) {
	$error = $file['error'] ?? UPLOAD_ERR_INI_SIZE;
	if ( UPLOAD_ERR_INI_SIZE === $error || $file['size'] > $limit ) {
		return file_too_large( min( $limit, wp_max_upload_size() ) );
	}
	if ( UPLOAD_ERR_OK !== $error ) {
		return new WP_Error( 'solo_game_upload', __( 'The file did not arrive. Try again.', 'solo-game' ), array( 'status' => 400 ) );
	}
	return file_get_contents( $file['tmp_name'] );
}

/** @return string|WP_Error */
function read_lexicon( ?array $file ) {
	$bytes = read_upload( $file, MAX_LEXICON_BYTES );
	if ( is_wp_error( $bytes ) ) {
		return $bytes;
	}
	// gzdecode() both warns and returns false, and the false is reported below.
	$unzipped = str_starts_with( $bytes, "\x1f\x8b" ) ? @gzdecode( $bytes, MAX_LEXICON_BYTES ) : $bytes;
	if ( false === $unzipped ) {
		return damaged_lexicon();
	}
	if ( ! str_starts_with( $unzipped, 'SOLOLEX' ) ) {
		return new WP_Error( 'solo_game_lexicon', __( 'The file is not a dictionary. Make one with “solo-game lexicon build”.', 'solo-game' ), array( 'status' => 400 ) );
	}
	return $bytes;
}

/** Call it under the editors' lock. */
function write_lexicon( string $path, string $bytes ): ?WP_Error {
	// The time is in the file's address, so it must move on even within one second.
	$time = max( time(), is_file( $path ) ? filemtime( $path ) + 1 : 0 );
	if ( ! replace_file( $path, $bytes, $time ) ) {
		return new WP_Error( 'solo_game_write', __( 'The file could not be written to the uploads folder.', 'solo-game' ), array( 'status' => 500 ) );
	}
	write_script_copy( $path );
	return null;
}

/** The widget falls back on this where a server or CDN won't hand over the .lex file itself. */
function write_script_copy( string $path ): void {
	$base64 = base64_encode( file_get_contents( $path ) );
	replace_file( "$path.js", "document.currentScript.lexicon=\"$base64\";\n", time() );
}

/** Writes aside first, so that a full disk leaves the old file whole, and nobody reads half of one. */
function replace_file( string $path, string $bytes, int $time ): bool {
	$folder = dirname( $path );
	$draft  = uniqid( "$path." );
	if ( wp_mkdir_p( $folder ) && wp_is_writable( $folder ) && file_put_contents( $draft, $bytes ) && touch( $draft, $time ) && rename( $draft, $path ) ) {
		return true;
	}
	wp_delete_file( $draft );
	return false;
}
