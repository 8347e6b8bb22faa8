// The files of dist/ that Rollup and the dictionary build don't make.
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { wrapAsScript } from '../../src/lexicon/script-copy.ts';
import { norwegianNotices } from '../dictionaries/norwegian/notices.ts';
import { writeIfChanged } from '../stamp.ts';

for (const name of readdirSync('dist/lexicons').filter((file) => file.endsWith('.lex'))) {
  const path = `dist/lexicons/${name}`;
  writeIfChanged(`${path}.js`, wrapAsScript(readFileSync(path)));
}
for (const [name, text] of norwegianNotices()) writeIfChanged(`dist/lexicons/${name}`, text);
chmodSync('dist/cli.js', 0o755);
