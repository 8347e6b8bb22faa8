// The files of dist/ that Rollup and the dictionary build don't make.
import { chmodSync, copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { wrapAsScript } from '../../src/lexicon/script-copy.ts';
import { ALPHABETS } from '../../src/model/alphabets.ts';

for (const file of ['embed.html', 'embed.css']) copyFileSync(`src/embed/${file}`, `dist/${file}`);
for (const name of Object.keys(ALPHABETS)) {
  const path = `dist/lexicons/${name}.lex`;
  writeFileSync(`${path}.js`, wrapAsScript(readFileSync(path)));
}
chmodSync('dist/cli.js', 0o755);
