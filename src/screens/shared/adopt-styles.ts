import type { CSSResult } from 'lit';
import type { GameName } from '../../games/move.ts';
import { gridStyles } from '../board/grid-styles.ts';
import { coverOf } from '../load.ts';
import { screenStyles } from './styles.ts';

/** Adds the styles of a screen that was loaded after the board was made. */
export function adoptStyles(root: ShadowRoot, styles: CSSResult[]): void {
  const sheets = styles.map(({ styleSheet }) => styleSheet as CSSStyleSheet);
  const missing = sheets.filter((sheet) => !root.adoptedStyleSheets.includes(sheet));
  if (missing.length) root.adoptedStyleSheets = [...root.adoptedStyleSheets, ...missing];
}

export const adoptCoverStyles = (root: ShadowRoot, game: GameName): void =>
  adoptStyles(root, [screenStyles, gridStyles, coverOf(game).styles]);
