import { createHash, timingSafeEqual } from 'node:crypto';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { addDays, latestDate } from '../common/dates.ts';
import { admitScore, admitStart, type Admission } from './admit.ts';
import { limitRate, type RateLimit } from './rate-limit.ts';
import type { Site } from './site.ts';
import type { ModeKey, ScoreStore } from './store.ts';

const MAX_BODY_BYTES = 200_000;
const CACHE_SECONDS = 15;
const RETRY_SECONDS = 30;
const REPORT_DAYS = 28;

export interface AppOptions extends RateLimit {
  /** What a request for the report must bear. */
  token?: string;
  warn(message: string): void;
}

function refuse(status: ContentfulStatusCode, message: string): never {
  throw new HTTPException(status, { message });
}

const refuseSize = (): never => refuse(413, `A record is at most ${MAX_BODY_BYTES / 1000} kB.`);

const limitChunkedBody = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError(c) {
    // The rest stays unread, so the connection is of no more use.
    c.header('Connection', 'close');
    return refuseSize();
  },
});

/** `bodyLimit` turns the request into a web stream, which is slow, and needless if the length is told. */
const limitSize: MiddlewareHandler = (c, next) => {
  const length = c.req.header('Content-Length');
  if (length === undefined) return limitChunkedBody(c, next);
  return Number(length) > MAX_BODY_BYTES ? refuseSize() : next();
};

/** The mode that a query names. No query means the game's normal mode. */
function modeIn(query: Record<string, string | undefined>): ModeKey | undefined {
  const [limitMs, target, racks] = ['limitMs', 'target', 'racks'].map((name) => {
    const given = query[name];
    if (given && !/^\d{1,15}$/.test(given)) refuse(400, `"${name}" must be a whole number.`);
    return given ? Number(given) : null;
  });
  return (limitMs ?? target ?? racks) === null ? undefined : { limitMs, target, racks };
}

function checkToken(c: Context, token?: string): void {
  if (!token) refuse(403, 'The server has no SOLO_TOKEN, so it gives no report.');
  const given = /^Bearer +(.*)/i.exec(c.req.header('Authorization') ?? '')?.[1] ?? '';
  const hash = (text: string): Buffer => createHash('sha256').update(text).digest();
  if (timingSafeEqual(hash(given), hash(token))) return;
  c.header('WWW-Authenticate', 'Bearer');
  refuse(401, 'The token is wrong.');
}

export function createApp(site: Site, store: ScoreStore, options: AppOptions): Hono {
  const app = new Hono({ strict: false });

  // The body is JSON whatever its type, because a browser posts plain text without a preflight.
  const take =
    (admit: (record: unknown, site: Site) => Promise<Admission>) => async (c: Context) => {
      const record: unknown = await c.req.json().catch(() => refuse(400, 'The body is not JSON.'));
      const admission = await admit(record, site);
      if ('reason' in admission)
        return c.json({ reason: admission.reason, code: admission.code }, 422);
      await store.add(admission);
      return c.body(null, 204);
    };

  app.use(cors({ allowMethods: ['GET', 'POST'], exposeHeaders: ['Retry-After'], maxAge: 86_400 }));
  app.use((c, next) => {
    c.header('Cache-Control', 'no-store');
    return next();
  });
  app.use(limitRate(options));
  app.post('/scores', limitSize, take(admitScore));
  app.post('/starts', limitSize, take(admitStart));

  app.get('/scores/:deal{[\\w-]+}', async (c) => {
    const spread = await store.spread(c.req.param('deal'), modeIn(c.req.query()));
    c.header('Cache-Control', `public, max-age=${CACHE_SECONDS}`);
    return c.json(spread);
  });

  app.get('/report', async (c) => {
    checkToken(c, options.token);
    const to = latestDate(Date.now());
    const from = addDays(to, 1 - REPORT_DAYS);
    return c.json({ from, to, rows: await store.report(from, site.series) });
  });

  app.get('/health', async (c) => {
    await store.ping();
    return c.json({ ok: true });
  });

  app.notFound((c) => c.json({ reason: 'There is no such address.' }, 404));
  app.onError((error, c) => {
    if (error instanceof HTTPException) return c.json({ reason: error.message }, error.status);
    options.warn(error.message || String(error));
    c.header('Retry-After', String(RETRY_SECONDS));
    return c.json({ reason: 'The database does not answer. Try later.' }, 503);
  });
  return app;
}
