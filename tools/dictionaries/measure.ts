// Prints the manual's figures for is.lex and en.lex. Usage: measure.ts [YARDSTICK_FOLDER]
import { measureEnglishSolutions, measureIcelandicSolutions, measureMistakes } from './in-play.ts';
import { percent, readSample, tableOf } from './yardstick.ts';

const RANDOM_GAMES = 500;
const SOLVED_GAMES = 30;

async function printFigures(folder?: string): Promise<void> {
  const sample = await readSample(folder);
  for (const row of tableOf(sample)) console.log(row.map((cell) => cell.padStart(10)).join(''));

  const { wrongMoves, falseWords } = await measureMistakes(sample, RANDOM_GAMES);
  console.log(`Wrong moves: ${percent(wrongMoves)}. False words: ${percent(falseWords)}.`);

  const is = measureIcelandicSolutions(sample, SOLVED_GAMES);
  const shares = `${percent(is.common)} common, ${percent(is.real)} real`;
  console.log(`Everyday solutions, is: ${is.points.toFixed(1)} points, ${shares}.`);

  const en = await measureEnglishSolutions(SOLVED_GAMES);
  const share = `${percent(en.common)} within SCOWL 50`;
  console.log(`Everyday solutions, en: ${en.points.toFixed(1)} points, ${share}.`);
}

try {
  await printFigures(process.argv[2]);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
