// Prints the recall and precision of the built is.lex. Usage: measure.ts [YARDSTICK_FOLDER]
import { percentFound, readSample } from './yardstick.ts';

const LENGTHS = [
  [3, 3],
  [4, 4],
  [5, 5],
  [3, 5],
  [6, 6],
  [7, 7],
  [8, 8],
  [9, 9],
  [10, 10],
  [6, 10],
];

const percent = (value: number): string => `${value.toFixed(1)}%`;
const row = (...cells: string[]): string => cells.map((cell) => cell.padStart(10)).join('');

try {
  const { ours, yardstick, common } = await readSample(process.argv[2]);
  console.log(row('Letters', 'Recall', 'Precision'));
  for (const [shortest, longest] of LENGTHS) {
    const recall = percentFound(yardstick, ours, shortest, longest);
    const precision = percentFound(ours, yardstick, shortest, longest);
    const label = shortest === longest ? `${shortest}` : `${shortest}-${longest}`;
    console.log(row(label, percent(recall), percent(precision)));
  }
  console.log(row('Common', percent(percentFound(common, ours))));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
