import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import type { Figure } from './figure.ts';

const known = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.ts') && !['run.ts', 'figure.ts'].includes(file))
  .map((file) => file.replace(/\.ts$/, ''));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${known.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n`);
console.log('| What | Measured | Baseline | Target | Met |\n| --- | --- | --- | --- | --- |');
for (const name of asked.length ? asked : known) {
  const { measure } = (await import(`./${name}.ts`)) as { measure(): Promise<Figure[]> };
  for (const { what, measured, baseline = '', target = '', met } of await measure()) {
    const verdict = met === undefined ? '' : met ? 'yes' : 'NO';
    console.log(`| ${[what, measured, baseline, target, verdict].join(' | ')} |`);
  }
}
