// A year of dailies of seven racks in each language, to see that every one is worth playing.
import { dailySeed } from '../src/engine/index.ts';
import { tilesGame } from '../src/games/tiles/game.ts';
import type { TileOutcome } from '../src/games/tiles/types.ts';
import { forEachPlay } from '../src/games/tiles/generator.ts';
import { median, percentile, type Figure } from './figure.ts';
import { builtLexicon, cpuTime, ms } from './support/engine-timing.ts';

const SETUP = { racks: 7 };
const DATES = [...Array(365).keys()].map((day) =>
  new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10),
);

const spread = (values: number[]): string =>
  `least ${Math.min(...values)}, 1% ${percentile(values, 0.01)}, median ${median(values)}, most ${Math.max(...values)}`;

async function measureYear(language: string): Promise<Figure> {
  const lexicon = await builtLexicon(tilesGame.lexiconFile(language));
  const everyday = { ...lexicon, ...lexicon.only('everyday') };
  const turns = DATES.flatMap((date) => {
    let position = tilesGame.open(tilesGame.deal(dailySeed(date), lexicon, SETUP), SETUP);
    const played = [];
    while (!tilesGame.ending(position, lexicon)) {
      let choices = 0;
      forEachPlay(position.board, position.rack, everyday, () => choices++);
      const began = cpuTime();
      const outcome = tilesGame.play(position, { pass: true }, lexicon) as Required<TileOutcome>;
      position = tilesGame.apply(position, outcome);
      played.push({ ...outcome.top, choices, time: cpuTime() - began, after: position });
    }
    return played;
  });
  const tops = turns.map(({ points }) => points);
  const choices = turns.map((turn) => turn.choices);
  const pars = turns.flatMap(({ after: { racks } }) => (racks?.left === 0 ? racks.par : []));
  const unfit = turns
    .flatMap(({ words }) => words)
    .filter(({ text }) => lexicon.kind(text) !== 'everyday');
  return {
    what: `A year of seven racks in ${language}`,
    measured: `${pars.length} whole games, ${unfit.length} words that are not everyday. Tops: ${spread(tops)}. Everyday plays of a rack: ${spread(choices)}`,
    baseline: `Par: ${spread(pars)}. A turn is judged in ${ms(median(turns.map(({ time }) => time)))}`,
    target: 'All whole and everyday; every rack has 5 plays and a top of 10',
    met:
      pars.length === DATES.length &&
      !unfit.length &&
      Math.min(...choices) >= 5 &&
      Math.min(...tops) >= 10,
  };
}

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const language of ['is', 'en', 'nb']) figures.push(await measureYear(language));
  return figures;
}
