// The three places where the engine can run.
import type { EngineRequest, Line } from '../calls.ts';
import { trustedScriptUrl } from '../../platform/assets.ts';

export interface Runner extends Line {
  terminate(): void;
  onerror?: ((event: ErrorEvent) => void) | null;
}

/** Never revoked: there is one for each game, and a worker that dies is started from it again. */
const blobUrls = new Map<string, string>();

export const startFromUrl = (url: string): Runner => new Worker(trustedScriptUrl(url));

/** A worker's URL must be of the page's origin, which a blob's is, wherever the script came from. */
export function startFromScript(script: string): Runner {
  const url =
    blobUrls.get(script) ?? URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  blobUrls.set(script, url);
  return startFromUrl(url);
}

export function startOnMainThread(): Runner {
  const { port1, port2 } = new MessageChannel();
  // Stands in until the engine's code has arrived, and asks for it again with each request.
  const loadAndAnswer = async (request: MessageEvent<EngineRequest>): Promise<void> => {
    try {
      const { serve } = await import('../service.ts');
      const { RULES } = await import('../rules.ts');
      if (port2.onmessage === loadAndAnswer) serve(port2, ...Object.values(RULES));
      port2.onmessage?.(request);
    } catch {
      port2.postMessage({ id: request.data.id, error: { code: 'part-failed' } });
    }
  };
  port2.onmessage = loadAndAnswer;
  return Object.assign(port1, { terminate: () => port1.close() });
}
