<?php
/** The markup of the desk's page. The form leads to the site's other daily puzzles. */

declare( strict_types = 1 );

namespace SoloGame;

defined( 'ABSPATH' ) || exit;

$puzzle   = desk_puzzle();
$lexicons = LANGUAGES + array_combine( uploaded_lexicons(), uploaded_lexicons() ) + array( $puzzle['lexicon'] => $puzzle['lexicon'] );
$files    = array_diff( array_keys( stored_specials() ), array( default_specials_name( $puzzle['series'], $puzzle['lexicon'] ) ) );
?>
<div class="wrap">
	<hr class="wp-header-end">
	<solo-desk style="max-width: none; padding: 0 0 24px"></solo-desk>

	<form method="get" action="admin.php">
		<h2><?php esc_html_e( 'Another puzzle', 'solo-game' ); ?></h2>
		<p class="description"><?php esc_html_e( 'Each series and dictionary has boards and specials of its own. Choose them as they are set in the block.', 'solo-game' ); ?></p>
		<input type="hidden" name="page" value="<?php echo esc_attr( DESK_PAGE ); ?>">
		<p style="display: flex; flex-wrap: wrap; gap: 12px; align-items: center">
			<label>
				<?php esc_html_e( 'Series', 'solo-game' ); ?>
				<input name="series" type="text" maxlength="<?php echo esc_attr( MAX_SERIES_LENGTH ); ?>" value="<?php echo esc_attr( $puzzle['series'] ); ?>">
			</label>
			<label>
				<?php esc_html_e( 'Words', 'solo-game' ); ?>
				<select name="lexicon">
					<?php foreach ( $lexicons as $name => $label ) : ?>
						<option value="<?php echo esc_attr( $name ); ?>" <?php selected( $name, $puzzle['lexicon'] ); ?>><?php echo esc_html( $label ); ?></option>
					<?php endforeach; ?>
				</select>
			</label>
			<?php if ( $files ) : ?>
				<label>
					<?php esc_html_e( 'Specials', 'solo-game' ); ?>
					<select name="specials">
						<option value=""><?php esc_html_e( 'The series’ own', 'solo-game' ); ?></option>
						<?php foreach ( $files as $name ) : ?>
							<option <?php selected( $name, $puzzle['specials'] ); ?>><?php echo esc_html( $name ); ?></option>
						<?php endforeach; ?>
					</select>
				</label>
			<?php endif; ?>
			<button class="button"><?php esc_html_e( 'Open', 'solo-game' ); ?></button>
		</p>
	</form>
</div>
