// The widget's `sync`, over the plugin's REST route.

export interface SyncSettings {
  recordsUrl: string;
  nonceUrl: string;
}

interface Page {
  records: unknown[];
  cursor: string;
  more: boolean;
  erased: boolean;
}

const TIMEOUT_MS = 60_000;

export class RestSync {
  readonly #settings: SyncSettings;
  readonly #reader: string;
  #nonce?: string;

  constructor(settings: SyncSettings, reader: string) {
    this.#settings = settings;
    this.#reader = reader;
  }

  async pull(cursor: string | null): Promise<Page> {
    const response = await this.#request({ method: 'GET' }, cursor);
    return (await response.json()) as Page;
  }

  async push(records: unknown[]): Promise<void> {
    await this.#request({ method: 'POST', body: JSON.stringify({ records }) });
  }

  async erase(): Promise<void> {
    await this.#request({ method: 'DELETE' });
  }

  async #request(init: RequestInit, cursor: string | null = null): Promise<Response> {
    const url = new URL(this.#settings.recordsUrl);
    url.searchParams.set('reader', this.#reader);
    if (cursor !== null) url.searchParams.set('cursor', cursor);

    let response = await this.#fetchWithNonce(url, init);
    if (response.status === 403) {
      // A nonce lasts a day at most, and no longer than the login.
      this.#nonce = undefined;
      response = await this.#fetchWithNonce(url, init);
    }
    if (!response.ok) throw new Error(`Sync failed: ${await describeFailure(response)}`);
    return response;
  }

  async #fetchWithNonce(url: URL, init: RequestInit): Promise<Response> {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    if (!this.#nonce) {
      const response = await fetch(this.#settings.nonceUrl, { cache: 'no-store', signal });
      if (!response.ok) throw new Error(`Sync failed: no login (HTTP ${response.status})`);
      this.#nonce = await response.text();
    }
    const headers = { 'Content-Type': 'application/json', 'X-WP-Nonce': this.#nonce };
    return fetch(url, { ...init, headers, cache: 'no-store', signal });
  }
}

async function describeFailure(response: Response): Promise<string> {
  const isJson = response.headers.get('Content-Type')?.includes('json');
  const { message } = isJson ? ((await response.json()) as { message?: string }) : {};
  return message ?? `HTTP ${response.status}`;
}
