// Whether each language's letters play as well as the English ones.
import { GAMES } from '../src/games/registry.ts';
import { loadLexicon } from '../src/lexicon/load.ts';
import type { Figure } from './figure.ts';
import { builtFile } from './support/built.ts';
import { simulate, type Averages } from './support/simulate.ts';

const DEALS = 200;

const describeSolo = ({ score }: Averages): string => `${score.toFixed(1)} points`;

const describeTiles = ({ score, blocked, unplayed }: Averages): string =>
  `${score.toFixed(0)} points, ${(blocked * 100).toFixed(0)}% blocked, ${unplayed.toFixed(2)} tiles unplayed`;

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const game of ['solo', 'tiles'] as const) {
    for (const words of ['everyday', 'all'] as const) {
      const playIn = async (name: string): Promise<string> => {
        const lexicon = await loadLexicon(
          builtFile(`lexicons/${GAMES[game].lexiconFile(name)}.lex`),
        );
        const averages = simulate(game, lexicon, { words }, DEALS);
        return game === 'solo' ? describeSolo(averages) : describeTiles(averages);
      };
      const baseline = `English: ${await playIn('en')}`;
      for (const name of ['is', 'nb']) {
        const what = `${game} in ${name}, always the best move of ${words} words, mean of ${DEALS} deals`;
        figures.push({ what, measured: await playIn(name), baseline });
      }
    }
  }
  return figures;
}
