// `npm start`: installs, builds and serves the demo with its score server. PORT chooses the port.
import { join } from 'node:path';
import { ROOT, stop } from './commands.mjs';

const port = process.env.PORT || '8000';
if (!/^\d+$/.test(port) || +port > 65535) stop(`PORT takes a number up to 65535, not "${port}".`);

await import('./build.mjs');
// Not imported above, because it needs a package that the build installs.
const { serveDemo } = await import('./demo.mjs');
const [dist, database] = ['dist', '.cache/demo-scores'].map((folder) => join(ROOT, folder));
const { url, token, close } = await serveDemo({ dist, database, port: +port });
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, close);
if (+port && +(new URL(url).port || 80) !== +port) console.log(`\nPort ${port} is not free.`);
console.log(`\nThe demo is at ${url}`);
console.log(`For the desk's figures, the score server is ${url}api and its token ${token}`);
console.log('Press Ctrl+C to stop.');
