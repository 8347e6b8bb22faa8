// `npm run draft -- NAME...`: builds only those bundles of rollup.config.mjs, and doesn't minify.
import { node } from './commands.mjs';

const env = { BUNDLES: process.argv.slice(2).join(' ') || 'widget' };
const succeeded = await node(['node_modules/rollup/dist/bin/rollup', '--config', '--silent'], {
  env,
});
process.exitCode = succeeded ? 0 : 1;
