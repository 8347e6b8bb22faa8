import { serve, workerSource } from 'engine-bundle';
import type { CallName, EngineReply, EngineRequest, Line, Progress } from '../engine/calls.ts';
import { trustedScriptUrl } from './assets.ts';

/** A killed worker sends no event, so silence is the only sign. */
const SILENCE_MS = 2000;
/** For a new worker to answer the handshake and load a dictionary. */
const START_MS = 6000;
const MAX_RESTARTS = 3;

interface Runner extends Line {
  terminate(): void;
  onerror?: ((event: ErrorEvent) => void) | null;
}

interface Pending {
  request: EngineRequest;
  settle(reply: EngineReply): void;
  onProgress?: Progress;
}

let blobUrl: string | undefined;

const fromUrl = (url: string): Runner => new Worker(trustedScriptUrl(url));

// A worker's URL must be of the page's origin, which a blob's is, wherever the script came from.
const fromBlob = (): Runner =>
  fromUrl((blobUrl ??= URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }))));

function onMainThread(): Runner {
  const { port1, port2 } = new MessageChannel();
  serve(port2);
  return Object.assign(port1, { terminate: () => port1.close() });
}

/** Calls the engine in the best place that the page allows, and replaces a worker that dies. */
export class WorkerClient {
  #ways: (() => Runner)[];
  #runner?: Runner;
  #answered = false;
  #retired = false;
  #restarts = 0;
  #lastId = 0;
  #pending = new Map<number, Pending>();
  /** The requests that loaded dictionaries, to repeat for a new worker. */
  #loads: EngineRequest[] = [];
  /** How many of those the current worker has yet to answer. */
  #reloading = 0;
  #watchdog?: ReturnType<typeof setTimeout>;

  constructor(workerUrl?: string) {
    this.#ways = [...(workerUrl ? [() => fromUrl(workerUrl)] : []), fromBlob, onMainThread];
    this.#start();
  }

  /** Rejects with the engine's `{ code, message }`. */
  call(lexicon: string, name: CallName, args: unknown[], onProgress?: Progress): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const request = { id: ++this.#lastId, lexicon, name, args };
      const settle = ({ result, error }: EngineReply): void => {
        if (error) return reject(error);
        if (name === 'load') this.#loads.push(request);
        else this.#restarts = 0;
        resolve(result);
      };
      if (!this.#runner) this.#start();
      if (!this.#reloading) this.#runner?.postMessage(request);
      this.#pending.set(request.id, { request, settle, onProgress });
      if (this.#pending.size === 1) this.#watch();
    });
  }

  /** Stops the worker once it has answered. A late call gets one just for its answer. */
  retire(): void {
    this.#retired = true;
    this.#watch();
  }

  #start(): void {
    this.#answered = false;
    try {
      const runner = (this.#runner = this.#ways[0]());
      runner.onmessage = ({ data }) => this.#receive(data);
      runner.onerror = (event) => {
        event.preventDefault();
        this.#replace();
      };
    } catch {
      return this.#replace();
    }
    this.#reloading = this.#loads.length;
    for (const load of this.#loads) this.#runner.postMessage({ ...load, id: -1 });
    this.#resend();
  }

  #resend(): void {
    if (this.#reloading) return;
    for (const { request } of this.#pending.values()) this.#runner?.postMessage(request);
  }

  #end(): void {
    const runner = this.#runner;
    this.#runner = undefined;
    if (runner) runner.onmessage = runner.onerror = null;
    runner?.terminate();
  }

  #replace(): void {
    this.#end();
    if (!this.#answered || ++this.#restarts > MAX_RESTARTS) this.#ways.shift();
    this.#start();
    this.#watch();
  }

  #receive(reply: EngineReply): void {
    const { id, progress } = reply;
    const pending = this.#pending.get(id);
    this.#answered = true;
    if (id < 0) {
      this.#reloading--;
      this.#resend();
    } else if (progress === undefined) {
      this.#pending.delete(id);
      pending?.settle(reply);
    } else if (pending?.onProgress?.(progress) === false) this.#runner?.postMessage({ id });
    this.#watch();
  }

  #watch(): void {
    clearTimeout(this.#watchdog);
    if (!this.#pending.size) {
      if (this.#retired) this.#end();
    } else if (this.#ways.length > 1) {
      const patience = this.#loads.length && !this.#reloading ? SILENCE_MS : START_MS;
      // Doubled for each replacement, in case the last worker was only slow.
      this.#watchdog = setTimeout(() => this.#replace(), patience << this.#restarts);
    }
  }
}
