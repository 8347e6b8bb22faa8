import { addMessages } from '../../../i18n/translator.ts';
import type { GameUi } from '../../../screens/board/game-ui.ts';
import { renderGrid } from '../../../screens/board/grid.ts';
import { range } from '../../../screens/shared/rendering.ts';
import { soloPlayMessages } from '../messages/play.ts';
import { animateSwap } from './animate.ts';
import { stateOf, swapGrid } from './board.ts';
import { SwapInput } from './input.ts';
import { explainFirstStuck, narrateSwap } from './remarks.ts';
import { soloStyles } from './styles.ts';
import type { SoloOutcome, SoloPosition } from '../types.ts';

addMessages(soloPlayMessages);

/** By how many of a block's four cells are frozen. */
const SHADES = ['⬜', '⬜', '🟨', '🟨', '🟩'];

/** The board in blocks of two by two, which shows the territory and gives no word away. */
function territory(position: SoloPosition): string[] {
  const block = (corner: number): string =>
    SHADES[[0, 1, 10, 11].filter((step) => stateOf(position, corner + step) === 'frozen').length];
  return range(5).map((row) =>
    range(5)
      .map((column) => block(row * 20 + column * 2))
      .join(''),
  );
}

export const ui: GameUi<SoloPosition, SoloOutcome> = {
  styles: soloStyles,
  createInput: (...given) => new SwapInput(...given),
  picture: (position, { label, lang, move, theme }) =>
    renderGrid({ ...swapGrid(position, { move, theme }), label, lang }),
  animate: animateSwap,
  narrateMove: narrateSwap,
  explainMove: explainFirstStuck,
  shareLines: territory,
  picksWords: true,
  perfectScore: 100,
  instructions: () => import('./instructions.ts'),
};
