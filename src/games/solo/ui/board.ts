import { html, type TemplateResult } from 'lit';
import type { Outcome, Word } from '../../move.ts';
import type { Position } from '../../position.ts';
import { classes } from '../../../ui/classes.ts';
import type { Grid } from '../../../ui/grid.ts';

export type SwapBoard = Pick<Position, 'board' | 'words' | 'stuck'>;

export const wordsThrough = ({ words }: SwapBoard, cell: number): Word[] =>
  words.filter(({ cells }) => cells.includes(cell));

export const isAcross = ({ cells }: Word): boolean => Math.abs(cells[1] - cells[0]) === 1;

export const stateOf = (position: SwapBoard, cell: number): 'free' | 'frozen' | 'stuck' =>
  position.stuck.includes(cell) ? 'stuck' : wordsThrough(position, cell)[0] ? 'frozen' : 'free';

/** A word's ribbon, or its arrow, which is drawn apart so that no crossing word hides it. */
function mark(layer: string, word: Word, columns: number, earlier: boolean): TemplateResult {
  const [first, second] = word.cells;
  const [back, forth] = isAcross(word) ? ['leftwards', ''] : ['upwards', 'downwards'];
  const place = `top:${Math.floor(first / columns) * 100 + 5}%;left:${(first % columns) * 100 + 5}%;width:${word.cells.length * 100 - 10}%`;
  return html`<div
    class=${classes(`${layer} ${second < first ? back : forth}`, { earlier })}
    part=${layer}
    .style=${place}
  ></div>`;
}

/** A Sóló board. With a `move` to show, the words from before it stand back. */
export function swapGrid(position: SwapBoard, move?: Outcome, columns = 10): Omit<Grid, 'label'> {
  const isEarlier = (word: Word): boolean => !!move && !move.words.includes(word);
  return {
    kind: 'swaps',
    columns,
    underlay: ['ribbon', 'arrow'].map(
      (layer) => html`<div class="marks">${position.words.map((word) => mark(layer, word, columns, isEarlier(word)))}</div>`,
    ),
    cells: [...position.board].map((letter, cell) => {
      const words = wordsThrough(position, cell);
      return {
        letter,
        kind: classes(stateOf(position, cell), {
          crossed: words[1],
          earlier: words[0] && words.every(isEarlier),
          moved: move?.changes.some((change) => change.cell === cell),
        }),
      };
    }),
  };
}
