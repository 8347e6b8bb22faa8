import { hasLetters } from '../../engine/drawing/board.ts';
import type { Position } from '../../games/position.ts';
import { GAMES } from '../../games/registry.ts';
import { OFFENSIVE, reverse } from '../../games/screen.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { range } from '../../screens/shared/rendering.ts';

const SHORTEST = 3;

function rowsAndColumns({ board }: Position): string[] {
  const side = Math.sqrt(board.length);
  const line = (first: number, step: number): string =>
    range(side)
      .map((index) => board[first + index * step])
      .join('');
  return range(side).flatMap((index) => [line(index * side, 1), line(index, side)]);
}

function runsIn(line: string): string[] {
  const runs: string[] = [];
  for (let from = 0; from < line.length; from++) {
    for (let to = from + SHORTEST; to <= line.length; to++) runs.push(line.slice(from, to));
  }
  return runs;
}

/** Slurs are in no dictionary, so the list that screens the deals is asked too. */
function findCoarse(lines: string[], lexicon: Lexicon): string[] {
  const runs = [...new Set(lines.flatMap((line) => [...runsIn(line), ...runsIn(reverse(line))]))];
  const marked = runs.filter((run) => lexicon.kind(run) === 'coarse');
  const listed = lines.flatMap((line) => line.match(new RegExp(OFFENSIVE, 'g')) ?? []);
  const isMarked = (word: string): boolean =>
    marked.includes(word) || marked.includes(reverse(word));
  return [...new Set([...marked, ...listed.filter((word) => !isMarked(word))])];
}

export interface CoarseWords {
  /** Spelled out, in any direction, on the board or the rack that a reader starts with. */
  inDeal: string[];
  /** Scored by the solution, or spelled by chance on its full board. */
  inSolution: string[];
}

export function findCoarseWords(start: Position, end: Position, lexicon: Lexicon): CoarseWords {
  const isFull = hasLetters(start);
  const dealt = isFull ? rowsAndColumns(start) : [GAMES[start.game].rackOf?.(start) ?? ''];
  const scored = end.words.map(({ text }) => text);
  // No reader takes offence at the end of GRASS.
  const isInWord = (run: string): boolean =>
    scored.some((word) => word.includes(run) || word.includes(reverse(run)));
  const inSolution = [
    ...scored.filter((word) => lexicon.kind(word) === 'coarse'),
    ...findCoarse(isFull ? rowsAndColumns(end) : [], lexicon).filter((run) => !isInWord(run)),
  ];
  return { inDeal: findCoarse(dealt, lexicon), inSolution: [...new Set(inSolution)] };
}
