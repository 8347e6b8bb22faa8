// `npm run manifest`: writes the generated files. With --check, fails if one is out of date.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { apiPage } from './api-page.mjs';
import { analyse } from './manifest.mjs';

const API_PAGE = 'docs/api.md';
const manifest = analyse();
const files = {
  'custom-elements.json': `${JSON.stringify(manifest, null, 2)}\n`,
  [API_PAGE]: await format(apiPage(manifest), {
    ...(await resolveConfig(API_PAGE)),
    parser: 'markdown',
  }),
};

for (const [path, content] of Object.entries(files)) {
  if (existsSync(path) && readFileSync(path, 'utf8') === content) {
    console.log(`${path} is up to date`);
  } else if (process.argv.includes('--check')) {
    console.error(`${path} is out of date. Run "npm run manifest", and commit the result.`);
    process.exitCode = 1;
  } else {
    writeFileSync(path, content);
    console.log(`${path} is written`);
  }
}
