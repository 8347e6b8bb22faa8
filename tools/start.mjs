// `npm start`: installs, builds and serves the demo. PORT chooses the port.
import { join } from 'node:path';
import { ROOT, stop } from './commands.mjs';

const port = process.env.PORT || '8000';
if (!/^\d+$/.test(port) || +port > 65535) stop(`PORT takes a number up to 65535, not "${port}".`);

await import('./build.mjs');
// Not imported above, because it needs a package that the build installs.
const { serve } = await import('./serve.mjs');
const { url } = await serve({ '/dist/': join(ROOT, 'dist'), '/': join(ROOT, 'demo') }, +port);
if (+port && +(new URL(url).port || 80) !== +port) console.log(`\nPort ${port} is not free.`);
console.log(`\nThe demo is at ${url}\nPress Ctrl+C to stop.`);
