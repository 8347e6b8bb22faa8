// A real WordPress, with its own MariaDB, in a temporary folder.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';

const SOURCE = process.env.SOLO_WORDPRESS ?? '/usr/share/wordpress';
const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
const run = promisify(execFile);

// A signal alone would skip the 'exit' listeners, and leave the servers running.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

/** Starts a server, and gives a function that ends it together with its workers. */
function startServer(program, args, env) {
  const options = { detached: true, stdio: 'ignore', env: { ...process.env, ...env } };
  const child = spawn(program, args, options);
  const kill = () => process.kill(-child.pid, 'SIGKILL');
  process.once('exit', kill);
  return async () => {
    process.off('exit', kill);
    kill();
    await once(child, 'exit');
  };
}

async function startDatabase(folder, socket) {
  const common = ['--no-defaults', `--datadir=${folder}`, `--user=${userInfo().username}`];
  const small = ['--innodb-log-file-size=8M', '--innodb-flush-log-at-trx-commit=0'];
  // This also makes a database named "test".
  await run('mariadb-install-db', [...common, ...small]);
  const access = [`--socket=${socket}`, '--skip-networking', '--skip-grant-tables'];
  return startServer('/usr/sbin/mariadbd', [...common, ...small, ...access]);
}

async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function writeConfig(root, prefix, constants) {
  const lines = Object.entries(constants).map(
    ([name, value]) => `define('${name}', ${JSON.stringify(value)});`,
  );
  await writeFile(
    join(root, 'wp-config.php'),
    `<?php ${lines.join('\n')} $table_prefix = '${prefix}'; require_once ABSPATH . 'wp-settings.php';`,
  );
}

/** Installs WordPress in the folder `root`, to be reached at `url`. */
async function installSite(root, url, prefix, common) {
  await run('cp', ['-rL', SOURCE, root]);
  await cp(beside('strict-host.php'), join(root, 'wp-content/mu-plugins/strict-host.php'));
  const constants = { ...common, WP_HOME: url, WP_SITEURL: url };
  await writeConfig(root, prefix, constants);
  const { host, pathname } = new URL(`${url}/`);
  const options = { cwd: root, env: { ...process.env, HTTP_HOST: host, REQUEST_URI: pathname } };
  await run('php', [beside('install.php')], options);
  return {
    url,
    root,
    define: (more) => writeConfig(root, prefix, { ...constants, ...more }),
    /** Runs the body of a PHP function inside WordPress, and gives what it returns. */
    async php(body, input) {
      const code = `require 'wp-load.php'; require 'wp-admin/includes/admin.php';
        echo json_encode((function ($input) { global $wpdb; ${body} })(json_decode($argv[1], true)));`;
      const { stdout } = await run('php', ['-r', code, JSON.stringify(input ?? null)], options);
      return JSON.parse(stdout);
    },
  };
}

export async function startWordPress() {
  const folder = await mkdtemp(join(tmpdir(), 'solo-wordpress-'));
  const [root, socket, log] = ['site', 'socket', 'log'].map((name) => join(folder, name));
  const host = `127.0.0.1:${await findFreePort()}`;
  const constants = {
    DB_NAME: 'test',
    DB_USER: 'test',
    DB_PASSWORD: '',
    DB_HOST: `localhost:${socket}`,
    DB_CHARSET: 'utf8mb4',
    FS_METHOD: 'direct',
    WP_HTTP_BLOCK_EXTERNAL: true,
    DISABLE_WP_CRON: true,
    WP_DEBUG: true,
    WP_DEBUG_DISPLAY: false,
    WP_DEBUG_LOG: log,
  };
  const stopDatabase = await startDatabase(join(folder, 'database'), socket);
  await expect.poll(() => existsSync(socket), { timeout: 60_000 }).toBe(true);
  const site = await installSite(root, `http://${host}`, 'wp_', constants);
  // PHP's defaults, which the zip must fit.
  const limits = ['-d', 'upload_max_filesize=2M', '-d', 'post_max_size=8M'];
  const stopPhp = startServer('php', [...limits, '-S', host, '-t', root], {
    PHP_CLI_SERVER_WORKERS: '3',
  });
  await expect(() => fetch(`${site.url}/readme.html`)).toPass();

  return {
    ...site,
    /** Another WordPress, in a folder of this one. Its tables start with that name. */
    addSite: (name) => installSite(join(root, name), `${site.url}/${name}`, `${name}_`, constants),
    /** PHP's and the database's complaints about the plugin, since this was last asked. */
    async takeComplaints() {
      const lines = existsSync(log) ? (await readFile(log, 'utf8')).split('\n') : [];
      await rm(log, { force: true });
      return lines.filter((line) => /plugins\/solo-game|solo_game|SoloGame/.test(line));
    },
    async stop() {
      await stopPhp();
      await stopDatabase();
      await rm(folder, { recursive: true });
    },
  };
}
