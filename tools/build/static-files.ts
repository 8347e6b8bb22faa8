// The files of dist/ that Rollup and the dictionary build don't make.
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { wrapAsScript } from '../../src/lexicon/script-copy.ts';
import { norwegianNotices } from '../dictionaries/norwegian/notices.ts';

/** Leaves an unchanged file alone, because a server may be reading it. */
function update(path: string, content: string): void {
  if (!existsSync(path) || readFileSync(path, 'utf8') !== content) writeFileSync(path, content);
}

for (const name of readdirSync('dist/lexicons').filter((file) => file.endsWith('.lex'))) {
  const path = `dist/lexicons/${name}`;
  update(`${path}.js`, wrapAsScript(readFileSync(path)));
}
for (const [name, text] of norwegianNotices()) update(`dist/lexicons/${name}`, text);
chmodSync('dist/cli.js', 0o755);
