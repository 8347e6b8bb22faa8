import { assets, trustedScriptUrl } from './assets.ts';

/**
 * Runs a classic script, which needs no CORS header, and gives the value that it left in a property
 * of its own element. There is none if it didn't arrive, or if something else came in its place.
 */
export async function runScript<Value>(
  url: URL,
  property: string,
  signal?: AbortSignal,
): Promise<Value | undefined> {
  const script = document.createElement('script');
  await new Promise((settle) => {
    script.onload = settle;
    script.onerror = settle;
    signal?.addEventListener('abort', settle);
    script.nonce = assets.nonce ?? '';
    try {
      script.src = trustedScriptUrl(url.href);
      document.head.append(script);
    } catch (refusal) {
      // The page requires Trusted Types and doesn't allow our policy. The browser has reported it.
      settle(refusal);
    }
  });
  script.remove();
  return (script as unknown as Record<string, Value>)[property];
}

/** The same file under an address that no cache has seen. */
export function pastCache(url: URL): URL {
  const fresh = new URL(url);
  fresh.search += `&${Date.now()}`;
  return fresh;
}
