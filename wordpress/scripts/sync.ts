// The widget's `sync`, over the plugin's REST route.
import type { SyncHost, SyncPage } from '../../src/storage/sync/host.ts';

export interface SyncSettings {
  recordsUrl: string;
  nonceUrl: string;
}

const TIMEOUT_MS = 60_000;

export class RestSync implements SyncHost {
  readonly #settings: SyncSettings;
  readonly #reader: string;
  #nonce?: string;

  constructor(settings: SyncSettings, reader: string) {
    this.#settings = settings;
    this.#reader = reader;
  }

  pull(cursor: string | null): Promise<SyncPage> {
    return this.#request({ method: 'GET' }, cursor) as Promise<SyncPage>;
  }

  async push(records: unknown[], { keepalive = false } = {}): Promise<void> {
    await this.#request({ method: 'POST', body: JSON.stringify({ records }), keepalive });
  }

  /** Many hosts refuse DELETE, so WordPress's own clients send it this way. */
  async erase(): Promise<void> {
    await this.#request({ method: 'POST', headers: { 'X-HTTP-Method-Override': 'DELETE' } });
  }

  async #request(init: RequestInit, cursor: string | null = null): Promise<unknown> {
    const url = new URL(this.#settings.recordsUrl);
    url.searchParams.set('reader', this.#reader);
    if (cursor !== null) url.searchParams.set('cursor', cursor);

    let response = await this.#fetchWithNonce(url, init);
    if (response.status === 403) {
      // A nonce lasts a day at most, and no longer than the login.
      this.#nonce = undefined;
      response = await this.#fetchWithNonce(url, init);
    }
    // A firewall or a maintenance page may answer in WordPress's place, even with 200.
    const answer = await response.json().catch(() => undefined);
    if (response.ok && answer) return answer;
    const { status } = response;
    const cause = answer?.message ?? `HTTP ${status}, not from WordPress`;
    throw Object.assign(new Error(`Sync failed: ${cause}`), { status });
  }

  async #fetchWithNonce(url: URL, init: RequestInit): Promise<Response> {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    if (!this.#nonce) {
      const response = await fetch(this.#settings.nonceUrl, { cache: 'no-store', signal });
      const nonce = (await response.text()).trim();
      // With no `status`: WordPress answers 400 here, which the widget would blame on a record.
      if (!response.ok || !/^\w+$/.test(nonce)) {
        throw new Error(`Sync failed: no login (HTTP ${response.status})`);
      }
      this.#nonce = nonce;
    }
    const headers = {
      ...init.headers,
      'Content-Type': 'application/json',
      'X-WP-Nonce': this.#nonce,
    };
    return fetch(url, { ...init, headers, cache: 'no-store', signal });
  }
}
