<?php
/** The markup of Settings → Sóló. */

declare( strict_types = 1 );

namespace SoloGame;

defined( 'ABSPATH' ) || exit;

$files        = list_files();
$confirmation = wp_json_encode( __( 'Games will lose the words or specials in this file. Delete it?', 'solo-game' ) );
?>
<div class="wrap">
	<h1>Sóló</h1>
	<p><?php esc_html_e( 'Add the Sóló block to a post or page, or write this shortcode:', 'solo-game' ); ?> <code>[solo-game daily]</code></p>
	<p><a href="<?php echo esc_url( desk_url() ); ?>"><?php esc_html_e( 'Open the puzzle desk', 'solo-game' ); ?></a></p>

	<form method="post" action="options.php">
		<?php settings_fields( 'solo-game' ); ?>
		<table class="form-table" role="presentation">
			<tr>
				<th scope="row"><label for="solo-game-series"><?php esc_html_e( 'Daily series', 'solo-game' ); ?></label></th>
				<td>
					<input id="solo-game-series" name="solo_game_series" type="text" class="regular-text" maxlength="<?php echo esc_attr( MAX_SERIES_LENGTH ); ?>" aria-describedby="solo-game-series-help" value="<?php echo esc_attr( site_series() ); ?>">
					<p id="solo-game-series-help" class="description"><?php esc_html_e( 'This name gives your site daily boards of its own. Changing it changes every board and restarts readers’ streaks. Leave it empty for the daily that all sites share.', 'solo-game' ); ?></p>
				</td>
			</tr>
			<tr>
				<th scope="row"><?php esc_html_e( 'Sync', 'solo-game' ); ?></th>
				<td>
					<label>
						<input name="solo_game_sync" type="checkbox" value="1" <?php checked( sync_is_on() ); ?>>
						<?php esc_html_e( 'Keep logged-in readers’ games on this site, so that they follow them between devices', 'solo-game' ); ?>
					</label>
				</td>
			</tr>
			<tr>
				<th scope="row"><label for="solo-game-scores"><?php esc_html_e( 'Score server', 'solo-game' ); ?></label></th>
				<td>
					<input id="solo-game-scores" name="solo_game_scores" type="url" class="regular-text" aria-describedby="solo-game-scores-help" value="<?php echo esc_attr( get_option( 'solo_game_scores' ) ); ?>">
					<p id="solo-game-scores-help" class="description"><?php esc_html_e( 'If you run one, its address. Readers then see how everyone did on the daily. Left empty, no scores are sent.', 'solo-game' ); ?></p>
				</td>
			</tr>
		</table>
		<?php submit_button(); ?>
	</form>

	<h2><?php esc_html_e( 'Dictionaries and specials', 'solo-game' ); ?></h2>
	<?php if ( $files ) : ?>
		<form method="post" action="<?php echo esc_url( action_url( 'solo_game_delete' ) ); ?>" onsubmit="return confirm( <?php echo esc_attr( $confirmation ); ?> )">
			<table class="widefat striped">
				<thead>
					<tr>
						<th scope="col"><?php esc_html_e( 'File', 'solo-game' ); ?></th>
						<th scope="col"><?php esc_html_e( 'In a shortcode', 'solo-game' ); ?></th>
						<td></td>
					</tr>
				</thead>
				<?php foreach ( $files as $name => $file ) : ?>
					<tr>
						<th scope="row"><a href="<?php echo esc_url( $file['url'] ); ?>" download="<?php echo esc_attr( $name ); ?>"><?php echo esc_html( $name ); ?></a></th>
						<td><code><?php echo esc_html( $file['usage'] ); ?></code></td>
						<td><button class="button-link button-link-delete" name="name" value="<?php echo esc_attr( $name ); ?>"><?php esc_html_e( 'Delete', 'solo-game' ); ?></button></td>
					</tr>
				<?php endforeach; ?>
			</table>
		</form>
	<?php endif; ?>

	<form method="post" action="<?php echo esc_url( action_url( 'solo_game_upload' ) ); ?>" enctype="multipart/form-data">
		<p><label for="solo-game-file"><?php esc_html_e( 'Upload a dictionary (.lex), which replaces any of the same name, or a specials file (.json), whose dates are added to any of the same name.', 'solo-game' ); ?></label></p>
		<input name="fault" type="hidden">
		<input id="solo-game-file" name="file" type="file" accept=".lex,.json" required>
		<?php submit_button( __( 'Upload', 'solo-game' ), 'secondary', 'upload', false ); ?>
	</form>
</div>
