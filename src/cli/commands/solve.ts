import { dailySeed, solo, type Lexicon, type Move } from '../../engine/index.ts';
import { RULES } from '../../games/registry/rules.ts';
import { isDate } from '../../calendar/dates.ts';
import type { GameName, Outcome, Swap } from '../../games/move.ts';
import { advance, openingPosition } from '../../records/positions.ts';
import type { Position } from '../../games/position.ts';
import type { Arguments, Command } from '../command.ts';
import { InputError, UsageError } from '../errors.ts';
import { openLexicon, shippedPath } from '../input/lexicon-file.ts';
import { counted, print, quote } from '../terminal.ts';

const GAMES: GameName[] = ['solo', 'tiles'];
const PERFECT = 100;

function seedOf(args: Arguments): { seed: string; title: string } {
  const date = args.text('daily')?.trim();
  const seed = args.text('seed')?.trim();
  if (args.positionals.length || (date === undefined) === (seed === undefined) || seed === '') {
    throw new UsageError('Give either --daily DATE or --seed TEXT.');
  }
  if (seed) return { seed, title: `seed ${quote(seed)}` };
  if (isDate(date)) return { seed: dailySeed(date), title: `daily ${date}` };
  throw new UsageError(`--daily takes a date such as 2027-01-31, not ${quote(date ?? '')}.`);
}

const sideOf = (board: string): number => Math.sqrt(board.length);
const columnName = (column: number): string => String.fromCharCode(65 + column);

const cellName = (cell: number, { board }: Position): string =>
  columnName(cell % sideOf(board)) + (Math.floor(cell / sideOf(board)) + 1);

function drawBoard({ board }: Position): string[] {
  const lines = Array.from({ length: sideOf(board) }, (_, line) => line);
  const rowOf = (row: number): string[] =>
    lines.map((column) => board[row * lines.length + column]);
  return [
    `     ${lines.map(columnName).join(' ')}`,
    `   +${'--'.repeat(lines.length)}`,
    ...lines.map((row) => `${String(row + 1).padStart(2)} | ${rowOf(row).join(' ')}`),
  ];
}

/** Plays the moves that `next` gives, with a line for each. */
function playOut(
  start: Position,
  lexicon: Lexicon,
  next: (position: Position, turn: number) => Move | undefined,
  describe: (outcome: Outcome, position: Position) => string,
): { end: Position; lines: string[] } {
  const lines: string[] = [];
  let position = start;
  for (let move; (move = next(position, lines.length));) {
    const outcome = RULES[start.game].play(position, move, lexicon);
    if ('refused' in outcome)
      throw new Error(`The engine refused its own move: ${outcome.refused}`);
    const columns = [
      `${lines.length + 1}.`.padStart(3),
      describe(outcome, position),
      `+${outcome.points}`.padStart(4),
      String(position.score + outcome.points).padStart(4),
      outcome.words.map(({ text }) => text).join(', '),
    ];
    lines.push(columns.join('  ').trimEnd());
    position = advance(position, outcome);
  }
  return { end: position, lines };
}

function solveSolo(start: Position, lexicon: Lexicon): string[] {
  const { moves } = solo.solve(start, lexicon);
  const describe = ({ move }: Outcome): string => {
    const { from, to } = move as Swap;
    return `${cellName(from, start).padEnd(3)} <-> ${cellName(to, start).padEnd(3)}`;
  };
  const { end, lines } = playOut(start, lexicon, (_, turn) => moves[turn], describe);
  const claim = end.score === PERFECT ? 'A perfect game' : "The engine's best";
  const result = `${claim}: ${counted(end.score, 'point')} in ${counted(lines.length, 'move')}`;
  return [...drawBoard(start), '', result, ...lines, '', ...drawBoard(end)];
}

function solveTiles(start: Position, lexicon: Lexicon): string[] {
  const describe = ({ changes }: Outcome, { rack }: Position): string =>
    `${rack.padEnd(7)}  ${cellName(changes[0].cell, start).padEnd(3)}`;
  const best = (position: Position): Move | undefined => RULES.tiles.best(position, lexicon);
  const { end, lines } = playOut(start, lexicon, best, describe);
  const result = `The engine's best play each turn: ${counted(end.score, 'point')} in ${counted(lines.length, 'play')}`;
  return [`Rack: ${start.rack}`, '', result, ...lines, '', ...drawBoard(end)];
}

export const solveCommand: Command = {
  name: 'solve',
  takes: '--daily DATE | --seed TEXT [OPTIONS]',
  summary: "Show a deal and the engine's best game",
  details: `
The deal is the one that the game's daily or seed attribute gives. Each move is shown with
its points, the total and its words.

Example:
  solo-game solve --daily 2027-01-31`,
  options: {
    daily: { value: 'DATE', help: 'The date of a daily deal, as YYYY-MM-DD' },
    seed: { value: 'TEXT', help: 'A seed' },
    game: { value: 'solo|tiles', help: 'The game (default: solo)' },
    lexicon: { value: 'FILE.lex', help: 'A dictionary, or is or en (default: is; en for tiles)' },
  },
  async run(args) {
    const { seed, title } = seedOf(args);
    const game = args.choice('game', GAMES) ?? 'solo';
    const isSolo = game === 'solo';
    const lexicon = await openLexicon(args.text('lexicon') ?? shippedPath(isSolo ? 'is' : 'en'));
    if (!isSolo && lexicon.alphabet !== 'en') {
      throw new InputError('Tile solitaire needs a dictionary in the English alphabet.');
    }
    const start = openingPosition(game, RULES[game].deal(seed, lexicon));
    const heading = `${isSolo ? 'Sóló' : 'Tile solitaire'}, ${title}, dictionary ${quote(lexicon.name)}`;
    await print([heading, '', ...(isSolo ? solveSolo : solveTiles)(start, lexicon)]);
    return true;
  },
};
