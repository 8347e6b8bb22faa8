// A day as a card among the others, and its solution at full size.
import { html, nothing, type TemplateResult } from 'lit';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import { drawSolution } from '../../engine/drawing.ts';
import { BOARD_SIZE, drawBoard, hasLetters, LABEL } from '../../engine/drawing/board.ts';
import type { Outcome } from '../../games/move.ts';
import { cellNamesOf } from '../../games/notation.ts';
import type { Position } from '../../games/position.ts';
import { GAMES } from '../../games/registry.ts';
import { joined, wordsText } from '../../i18n/phrases.ts';
import { saveFile } from '../../platform/files.ts';
import { classes } from '../../screens/shared/rendering.ts';
import type { Day, Solved } from './schedule.ts';
import { shortDate, t } from './texts.ts';

/** `inset` cuts the names of the rows and columns off. */
function renderBoard({ lexicon, special }: Day, position: Position, inset = 0): TemplateResult {
  const size = BOARD_SIZE + 1 - inset;
  return html`<svg viewBox="${inset} ${inset} ${size} ${size}" aria-hidden="true">
    ${unsafeSVG(drawBoard(position, lexicon.letters, special?.words))}
  </svg>`;
}

const missedBy = ({ end }: Solved, { special }: Day): string[] =>
  special?.words.filter((word) => !end.words.some(({ text }) => text === word)) ?? [];

export function renderCard(
  day: Day,
  solved: Solved | undefined,
  isSelected: boolean,
  select: () => void,
): TemplateResult {
  const { date, start, special, fault } = day;
  const { inDeal = [], inSolution = [] } = solved?.coarse ?? {};
  const coarse = [...new Set([...inDeal, ...inSolution])];
  // An empty board tells nothing, so such a game shows its solution.
  const shown = hasLetters(start) ? start : (solved?.end ?? start);
  return html`
    <li>
      <button class=${classes('day-card', { special })} aria-pressed=${isSelected} @click=${select}>
        <span class="heading">
          <time datetime=${date}>${shortDate(date)}</time>
          <span class="muted">${solved ? t('par', solved.par) : '…'}</span>
        </span>
        ${renderBoard(day, shown, LABEL - 1)}
        ${special ? html`<span class="tag">★ ${special.title || t('special')}</span>` : nothing}
        ${fault ? html`<span class="tag bad">${t('faultySpecial')}</span>` : nothing}
        ${coarse.length ? html`<span class="tag bad">${t('coarse', coarse.join(', '))}</span>` : nothing}
      </button>
    </li>
  `;
}

function renderMove({ start, special }: Day, outcome: Outcome): TemplateResult {
  const { words, points, move } = outcome;
  const themed = words.some(({ text }) => special?.words.includes(text));
  return html`
    <li class=${classes('move', { themed })}>
      <span class="muted">${cellNamesOf(outcome, GAMES[start.game].side).join('–')}</span>
      <span>${'exchange' in move ? t('exchanged') : wordsText(words, ', ')}</span>
      <span class="muted">+${points}</span>
    </li>
  `;
}

const renderWarning = (key: Parameters<typeof t>[0], words: string[]): unknown =>
  words.length ? html`<p class="bad">${t(key, words.join(', '))}</p>` : nothing;

export function renderSolution(day: Day, solved?: Solved): TemplateResult {
  const { start } = day;
  const figure = (position: Position, caption: string): TemplateResult =>
    html`<figure>
      ${renderBoard(day, position)}
      <figcaption>${caption}</figcaption>
    </figure>`;
  const deal = hasLetters(start) ? figure(start, t('theBoard')) : nothing;
  if (!solved)
    return html`<div class="boards">
      ${deal}
      <p class="muted">${t('solvingDay')}</p>
    </div>`;
  const { par, moves, end, coarse } = solved;
  const rack = GAMES[start.game].rackOf?.(start);
  const summary = joined(
    rack && t('firstRack', rack),
    t('solutionScore', end.score),
    t('par', par),
  );
  return html`
    ${renderWarning('coarseInDeal', coarse.inDeal)}
    ${renderWarning('coarseInSolution', coarse.inSolution)}
    ${renderWarning('notScored', missedBy(solved, day))}
    <div class="boards">${deal}${figure(end, summary)}</div>
    <ol class="moves" aria-label=${t('solutionMoves')}>
      ${moves.map((outcome) => renderMove(day, outcome))}
    </ol>
  `;
}

export function downloadSolution({ date, start, lexicon, special }: Day, { moves }: Solved): void {
  const { letters } = lexicon;
  const heading = joined(special?.title || t(start.game), date);
  const drawing = drawSolution({ heading, start, moves, letters, theme: special?.words });
  saveFile(`${start.game}-${date}.svg`, drawing, 'image/svg+xml');
}
