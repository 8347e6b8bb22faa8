// Prints the recall and precision of the built is.lex. Usage: measure.ts [YARDSTICK_FOLDER]
import { readSample, tableOf } from './yardstick.ts';

try {
  for (const row of tableOf(await readSample(process.argv[2]))) {
    console.log(row.map((cell) => cell.padStart(10)).join(''));
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
