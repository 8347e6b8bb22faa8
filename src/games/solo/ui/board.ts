import { html, nothing, type TemplateResult } from 'lit';
import type { Word } from '../../move.ts';
import { classes } from '../../../screens/shared/rendering.ts';
import type { PictureOptions } from '../../../screens/board/game-ui.ts';
import type { Grid } from '../../../screens/board/grid.ts';
import type { SoloPosition } from '../types.ts';

export type SwapBoard = Pick<SoloPosition, 'board' | 'words' | 'stuck'>;

const HATCHING = 'M2 9L9 2M2 18L18 2M2 27L27 2M5 31L31 5M14 31L31 14M23 31L31 23';

export const wordsThrough = ({ words }: SwapBoard, cell: number): Word[] =>
  words.filter(({ cells }) => cells.includes(cell));

export const isAcross = ({ cells }: Word): boolean => Math.abs(cells[1] - cells[0]) === 1;

export const stateOf = (position: SwapBoard, cell: number): 'free' | 'frozen' | 'stuck' =>
  position.stuck.includes(cell) ? 'stuck' : wordsThrough(position, cell)[0] ? 'frozen' : 'free';

/** One layer of a word: its ribbon, or its edge or arrow, which no crossing word may hide. */
function renderMark(layer: string, word: Word, columns: number, looks: object): TemplateResult {
  const [first, second] = word.cells;
  const [back, forth] = isAcross(word) ? ['leftwards', ''] : ['upwards', 'downwards'];
  const top = Math.floor(first / columns) * 100 + 5;
  const left = (first % columns) * 100 + 5;
  return html`<div
    class=${classes(`${layer} ${second < first ? back : forth}`, { ...looks })}
    part=${layer === 'edge' ? nothing : layer}
    .style=${`top:${top}%;left:${left}%;width:${word.cells.length * 100 - 10}%`}
  ></div>`;
}

interface SwapGridOptions extends Pick<PictureOptions, 'move' | 'theme'> {
  columns?: number;
}

/** A Sóló board. With a `move` to show, the words from before it stand back. */
export function swapGrid(
  position: SwapBoard,
  { move, theme, columns = 10 }: SwapGridOptions = {},
): Omit<Grid, 'label'> {
  const isEarlier = (word: Word): boolean => !!move && !move.words.includes(word);
  const isWoven = ({ cells }: Word): boolean =>
    cells.filter((cell) => wordsThrough(position, cell)[1]).length > cells.length / 2;
  const renderLayer = (layer: string, words: Word[]): TemplateResult[] =>
    words.map((word) =>
      renderMark(layer, word, columns, {
        earlier: isEarlier(word),
        woven: !move && isWoven(word),
        theme: theme?.includes(word.text),
      }),
    );
  const { words } = position;
  return {
    kind: 'swaps',
    columns,
    underlay: html`
      <div class="marks">${renderLayer('ribbon', words)}</div>
      <div class="marks">
        ${renderLayer('edge', words.filter(isWoven))}${renderLayer('arrow', words)}
      </div>
    `,
    cells: [...position.board].map((letter, cell) => {
      const words = wordsThrough(position, cell);
      return {
        letter,
        mark: position.stuck.includes(cell) ? HATCHING : undefined,
        kind: classes(stateOf(position, cell), {
          crossed: words[1],
          earlier: words[0] && words.every(isEarlier),
          moved: move?.changes.some((change) => change.cell === cell),
        }),
      };
    }),
  };
}
