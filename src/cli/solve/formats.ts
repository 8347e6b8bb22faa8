// The three ways in which `solve` writes a solution.
import type { SolutionSheet } from '../../engine/drawing.ts';
import { parOf } from '../../engine/solution.ts';
import type { GameName, Outcome } from '../../games/move.ts';
import { cellNamesOf, columnName } from '../../games/notation.ts';
import type { Position } from '../../games/position.ts';
import { GAMES } from '../../games/registry.ts';
import { RULES } from '../../engine/rules.ts';
import { finish } from '../../games/search.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { advance } from '../../records/positions.ts';
import { counted, quote } from '../terminal.ts';
import type { AskedDeal } from './deals.ts';

export interface Solution {
  deal: AskedDeal;
  lexicon: Lexicon;
  start: Position;
  moves: Outcome[];
}

function titleOf(game: GameName, { racks }: AskedDeal): string {
  if (racks) return counted(racks, 'rack');
  const title = RULES[game].title ?? game;
  return title[0].toUpperCase() + title.slice(1);
}

const rackOf = (position: Position): string | undefined => GAMES[position.game].rackOf?.(position);

function boardLines({ game, board }: Position): string[] {
  const { side } = GAMES[game];
  const lines = Array.from({ length: side }, (_, line) => line);
  const rowOf = (row: number): string[] => lines.map((column) => board[row * side + column]);
  return [
    `     ${lines.map(columnName).join(' ')}`,
    `   +${'--'.repeat(side)}`,
    ...lines.map((row) => `${String(row + 1).padStart(2)} | ${rowOf(row).join(' ')}`),
  ];
}

function moveLine(outcome: Outcome, index: number, before: Position): string {
  const { move, points, words } = outcome;
  const cells = cellNamesOf(outcome, GAMES[before.game].side).map((name) => name.padEnd(3));
  const rack = rackOf(before);
  const columns = [
    `${index + 1}.`.padStart(3),
    ...(rack ? [rack.padEnd(7)] : []),
    cells.join(' <-> ').padEnd(3),
    `+${points}`.padStart(4),
    String(before.score + points).padStart(4),
    'exchange' in move ? '(exchange)' : words.map(({ text }) => text).join(', '),
  ];
  return columns.join('  ').trimEnd();
}

function summaryOf(end: Position, moveCount: number): string {
  const points = counted(end.score, 'point');
  if (!RULES[end.game].plan) {
    return `The engine's best play each turn: ${points} in ${counted(moveCount, 'play')}`;
  }
  const claim = end.score === end.board.length ? 'A perfect game' : "The engine's best";
  return `${claim}: ${points} in ${counted(moveCount, 'move')}`;
}

export function asText({ deal, lexicon, start, moves }: Solution): string[] {
  const { date, series, seed, special } = deal;
  const heading = [
    titleOf(start.game, deal),
    date ? `daily ${date}` : seed && `seed ${quote(seed)}`,
    series && `series ${quote(series)}`,
    special && `special ${quote(special.title)}`,
    `dictionary ${quote(lexicon.name)}`,
  ];
  const lines: string[] = [];
  let position = start;
  for (const outcome of moves) {
    lines.push(moveLine(outcome, lines.length, position));
    position = advance(position, outcome);
  }
  return [
    heading.filter(Boolean).join(', '),
    '',
    ...(rackOf(start) ? [`Rack: ${rackOf(start)}`] : boardLines(start)),
    '',
    summaryOf(position, moves.length),
    ...lines,
    '',
    ...boardLines(position),
  ];
}

export function asData({ deal, lexicon, start, moves }: Solution): object {
  const { score, board } = moves.reduce(advance, start);
  const par = finish(parOf(RULES[start.game], start, lexicon));
  return {
    game: start.game,
    lexicon: lexicon.name,
    ...deal,
    par,
    points: score,
    moves: moves.map(({ move, points, words }) => ({ ...move, points, words })),
    board,
  };
}

export const asSheet = ({ deal, lexicon, start, moves }: Solution): SolutionSheet => ({
  heading: [deal.special?.title || titleOf(start.game, deal), deal.date ?? deal.seed]
    .filter(Boolean)
    .join(' · '),
  start,
  moves,
  letters: lexicon.letters,
  theme: deal.special?.words,
});
