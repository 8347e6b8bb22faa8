// The duplicate form: everyone meets the same racks, because the top is what goes on the board.
// Every deal ever shared follows from this file, so its output must never change.
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { refusal, type Refusal, type TileMove } from '../move.ts';
import { applyOutcome } from '../position.ts';
import { OFFENSIVE } from '../screen.ts';
import { bestPlay } from './best.ts';
import type { Play } from './generator.ts';
import { judgePlacement, removeTiles, tilesOf, type Judgement } from './judge.ts';
import { BLANK, RACK_SIZE } from './layout.ts';
import { CELLS, EMPTY } from './squares.ts';
import type { Draw, TileOutcome, TilePosition } from './types.ts';

/** Latin, Greek and Cyrillic, without accents. */
const VOWEL = /[AEIOUYÆØΑΕΗΙΟΥΩАЕИОУЫЭЮЯІЄ]/;
const MAX_VOWELS = 3;
const MAX_CONSONANTS = 5;

/** A rack whose top falls short of this is poor, and gets other new tiles, up to `REFILLS` times. */
const FAIR_TOP = { points: 12, tiles: 3 };
const REFILLS = 8;

const NO_PLAY: Judgement = { points: 0, words: [] };

/** The best play of everyday words. */
const topOf = (board: string, rack: string, lexicon: Lexicon): Play | undefined =>
  bestPlay(board, rack, lexicon, { words: 'everyday' });

/** Whether a rack stays balanced with one more tile. */
function fits(rack: string, tile: string): boolean {
  const isVowel = (each: string): boolean => VOWEL.test(each.normalize('NFD'));
  const letters = [...rack].filter((each) => each !== BLANK);
  if (tile === BLANK) return !rack.includes(BLANK);
  const ofItsKind = letters.filter((each) => isVowel(each) === isVowel(tile));
  return (
    ofItsKind.length < (isVowel(tile) ? MAX_VOWELS : MAX_CONSONANTS) &&
    letters.filter((each) => each === tile).length < 2 &&
    !OFFENSIVE.test(rack + tile)
  );
}

/** Draws the first tiles that fit, or any if none does. Blind draws spoil one rack in fifteen. */
function refill({ rack, bag }: Draw): Draw {
  while (rack.length < RACK_SIZE && bag) {
    const tile = [...bag].find((each) => fits(rack, each)) ?? bag[0];
    rack += tile;
    bag = bag.replace(tile, '');
  }
  return { rack, bag };
}

/** The next rack. Undefined if no rack has an everyday play. */
function drawRack(board: string, left: Draw, lexicon: Lexicon): Draw | undefined {
  let draw = refill(left);
  let poor: Draw | undefined;
  for (let tries = 0; tries < REFILLS + draw.bag.length; tries++) {
    const top = topOf(board, draw.rack, lexicon);
    if (top && top.points >= FAIR_TOP.points && top.placement.length >= FAIR_TOP.tiles) return draw;
    if (top) poor ??= draw;
    if (poor && tries >= REFILLS) break;
    // What the last top left goes back too, but only if it has no everyday play with any new tiles.
    const kept = tries < REFILLS ? left.rack : '';
    draw = refill({ rack: kept, bag: draw.bag + draw.rack.slice(kept.length) });
  }
  return poor;
}

/** Shuffled tiles in drawing order: the first rack, and then the bag. */
export function dealRacks(shuffled: string, lexicon: Lexicon): string {
  const all = { rack: '', bag: shuffled };
  const { rack, bag } = drawRack(EMPTY.repeat(CELLS), all, lexicon) ?? refill(all);
  return rack + bag;
}

function judgeOwn(
  { board, rack }: TilePosition,
  move: TileMove,
  lexicon: Lexicon,
): (Judgement & { move: TileMove }) | Refusal {
  if ('placement' in move) {
    const judgement = judgePlacement(board, move.placement, lexicon, rack);
    if ('refused' in judgement) return judgement;
    const placement = move.placement.map(({ cell, letter }) => ({ cell, letter }));
    return { move: { placement }, ...judgement };
  }
  if ('pass' in move && move.pass === true) return { move: { pass: true }, ...NO_PLAY };
  return refusal('exchange' in move ? 'no-exchange-allowed' : 'not-a-move');
}

/** Scores the player's own play, lays the top in its place, and draws the next rack. */
export function playRack(
  position: TilePosition,
  move: TileMove,
  lexicon: Lexicon,
): TileOutcome | Refusal {
  const { board, rack, bag, racks } = position;
  if (!racks?.left || !rack) return refusal('not-playing');
  const own = judgeOwn(position, Object(move), lexicon);
  if ('refused' in own) return own;

  // There is none only if the dictionary has lost words since this rack was drawn.
  const changes = topOf(board, rack, lexicon)?.placement ?? [];
  const top = changes.length ? (judgePlacement(board, changes, lexicon) as Judgement) : NO_PLAY;
  const kept = removeTiles(rack, tilesOf(changes, lexicon.letters)) as string;
  const after = applyOutcome(position, { ...top, changes });
  const next = racks.left > 1 ? drawRack(after.board, { rack: kept, bag }, lexicon) : undefined;
  return { ...own, top, changes, ...(next ?? { rack: '', bag: bag + kept }) };
}
