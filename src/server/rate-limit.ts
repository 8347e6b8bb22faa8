import { isIPv6 } from 'node:net';
import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context, MiddlewareHandler } from 'hono';

const MINUTE_MS = 60_000;

export interface RateLimit {
  /** Requests a minute from one client. */
  rate: number;
  /** How many proxies stand in front of the server, each adding to X-Forwarded-For. */
  proxies: number;
}

/** One subscriber has a whole /64 of IPv6 addresses. */
export function networkOf(address: string): string {
  const ipv4 = /\d+\.\d+\.\d+\.\d+/.exec(address)?.[0];
  const ipv6 = address.replace(/^\[|\].*/g, '');
  if (ipv4 || !isIPv6(ipv6)) return ipv4 ?? address;
  const [before, after = []] = ipv6.split('::').map((half) => half.match(/\w+/g) ?? []);
  const zeros = Array<string>(Math.max(0, 8 - before.length - after.length)).fill('0');
  return [...before, ...zeros, ...after]
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join();
}

/** A client can write what it likes in the header, so only the proxies' own entries count. */
function clientOf(c: Context, proxies: number): string {
  const forwarded = proxies ? c.req.header('X-Forwarded-For')?.split(',') : undefined;
  return networkOf(forwarded?.slice(-proxies)[0].trim() ?? getConnInfo(c).remote.address ?? '');
}

/** Addresses are held only here, in memory, for a minute. */
export function limitRate({ rate, proxies }: RateLimit): MiddlewareHandler {
  const counts = new Map<string, number>();
  let resetAt = Date.now() + MINUTE_MS;
  setInterval(() => {
    counts.clear();
    resetAt = Date.now() + MINUTE_MS;
  }, MINUTE_MS).unref();

  return async (c, next) => {
    const client = clientOf(c, proxies);
    const count = (counts.get(client) ?? 0) + 1;
    counts.set(client, count);
    if (count <= rate) return next();
    c.header('Retry-After', String(Math.max(1, Math.ceil((resetAt - Date.now()) / 1000))));
    return c.json({ reason: `A client may make ${rate} requests a minute.` }, 429);
  };
}
