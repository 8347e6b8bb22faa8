import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { openDatabase } from './database.ts';
import { createApp, type AppOptions } from './routes.ts';
import { Site, type SiteOptions } from './site.ts';
import { ScoreStore } from './store.ts';

/** A client that takes longer to send its request is cut off. */
const REQUEST_MS = 30_000;
/** Longer than a proxy keeps an idle connection, so that it never sends on one that is closing. */
const IDLE_MS = 65_000;
/** How long the requests under way may hold up a stop. */
const STOP_MS = 5000;

export interface ServerOptions extends SiteOptions, AppOptions {
  /** A folder, or a postgres:// address. */
  database: string;
  host: string;
  port: number;
}

export interface ScoreServer {
  url: string;
  /** Answers the requests under way, and closes the database. */
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<ScoreServer> {
  const site = await Site.open(options);
  const database = await openDatabase(options.database);
  const app = createApp(site, new ScoreStore(database), options);
  const server = createServer(
    { requestTimeout: REQUEST_MS, keepAliveTimeout: IDLE_MS },
    getRequestListener(app.fetch),
  );
  try {
    await once(server.listen(options.port, options.host), 'listening');
  } catch (error) {
    await database.destroy();
    throw error;
  }
  const { address, family, port } = server.address() as AddressInfo;
  return {
    url: `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`,
    async stop() {
      // A connection now ends with its request.
      server.maxRequestsPerSocket = server.keepAliveTimeout = 1;
      setTimeout(() => server.closeAllConnections(), STOP_MS).unref();
      await once(server.close(), 'close');
      await database.destroy();
    },
  };
}
