// Long histories to import.
import { dealId } from '../../../src/records/record.ts';
import { fixture } from './games.js';

const FILE = JSON.parse(fixture('history/v1.json'));
const GAME = FILE.games.find(({ reason }) => reason === 'full');

export const fileOf = (games) => JSON.stringify({ ...FILE, games, unfinished: [] });

/** Rated games of Sóló with one move and no points, each on a deal of its own. */
export const madeUpGames = (count, name = 'game') =>
  Array.from({ length: count }, (_, index) => {
    const id = `${name} ${index}`;
    const letters = id.toUpperCase().padEnd(100, 'A');
    const moves = [{ move: { from: 0, to: 1 }, at: 1, points: 0, words: [], changes: [] }];
    return { ...GAME, id, deal: { id: dealId('solo', letters), letters }, moves, score: 0 };
  });
