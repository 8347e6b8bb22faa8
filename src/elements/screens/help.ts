import { html, type TemplateResult } from 'lit';
import type { Translate } from '../../i18n/translator.ts';
import type { GameName } from '../../games/move.ts';
import { box, paragraph } from '../shared/controls.ts';
import { drawGrid } from '../shared/grid.ts';
import { panel, type Screen, type Stage } from '../shared/stage.ts';
import { swapGrid } from '../solo/board.ts';
import { tileGrid, tileLook } from '../tiles/board.ts';

const COLUMNS = 4;
const SWAPPED = [2, 9];
const SAMPLE_WORDS = [
  [0, 1, 2, 3],
  [2, 6, 10],
];

/** A small Sóló board at one step of the lesson: a swap, a word, a crossing, a stuck letter. */
function lesson(t: Translate, step: number): TemplateResult {
  const letters = [...t('sample')];
  const [one, other] = SWAPPED;
  if (!step) [letters[one], letters[other]] = [letters[other], letters[one]];
  const words = SAMPLE_WORDS.slice(0, step === 2 ? 2 : Math.sign(step)).map((cells) => ({
    text: '',
    cells,
  }));
  const grid = swapGrid(
    { board: letters.join(''), words, stuck: step === 3 ? [other] : [] },
    undefined,
    COLUMNS,
  );
  if (!step) for (const cell of SWAPPED) grid.cells[cell].kind += ' picked';
  return drawGrid({ ...grid, label: t('board') });
}

/** A small crossword, laid over the middle of the tile board. */
function tileSample(t: Translate): TemplateResult {
  const { cells, kind } = tileGrid({ board: '.'.repeat(225) }, undefined, t);
  const middle = [...'WORD..U...n.'].map((letter, index) =>
    letter === '.' ? cells[(7 + (index >> 2)) * 15 + 6 + (index % COLUMNS)] : tileLook(letter),
  );
  return drawGrid({ kind, cells: middle, columns: COLUMNS, label: t('board') });
}

/** The picture that stands for a game. */
export const emblem = (t: Translate, game: GameName): TemplateResult =>
  html`<div class="emblem" aria-hidden="true">
    ${game === 'solo' ? lesson(t, 2) : tileSample(t)}
  </div>`;

export const helpScreen =
  (stage: Stage): Screen =>
  ({ t, game, lexicon, steadyClock, requests }) => {
    const pictured = (picture: TemplateResult, text: string): TemplateResult =>
      box('lesson', html`<div aria-hidden="true">${picture}</div>`, paragraph(text));
    const rules = `${t(`${game}Rules`)}\n${t('commonRules')}`.split('\n');
    return panel(
      stage,
      t('help'),
      game === 'solo'
        ? t('soloPictures')
            .split('\n')
            .map((text, step) => pictured(lesson(t, step), text))
        : pictured(tileSample(t), rules.shift() as string),
      rules.map((text) => paragraph(text)),
      html`<label class="row"
        ><input
          type="checkbox"
          .checked=${!steadyClock}
          @change=${() => requests.prefer({ steadyClock: !steadyClock })}
        /><span class="grow">${t('blink')}</span></label
      >`,
      paragraph(lexicon && t('dictionary', lexicon.credit || lexicon.name), 'muted'),
    );
  };
