import type { CallName, EngineReply, EngineRequest, LexiconInfo, Progress } from '../calls.ts';
import { Failure } from '../../common/failure.ts';
import { startFromScript, startFromUrl, startOnMainThread, type Runner } from './runners.ts';

/**
 * A killed worker sends no event, so silence is the only sign. A living one is silent while it
 * decodes a dictionary or its marks, which takes seconds on a slow phone.
 */
const SILENCE_MS = 6000;
const MAX_RESTARTS = 3;
/** The id of a request that gives a new worker a dictionary which the last one had. */
const RELOAD = -1;

interface Pending {
  request: EngineRequest;
  settle(reply: EngineReply): void;
  onProgress?: Progress;
}

/** Calls the engine in the best place that the page allows, and replaces a worker that dies. */
export class WorkerClient {
  /** Ways to run the engine, the best first. One that fails is dropped. */
  #ways: (() => Runner)[] = [() => startFromScript(this.#script), startOnMainThread];
  #script = '';
  #runner?: Runner;
  #hasAnswered = false;
  #isRetired = false;
  #restarts = 0;
  #lastId = 0;
  #pending = new Map<number, Pending>();
  #lexicons = new Map<string, Promise<LexiconInfo>>();
  /** The requests that loaded dictionaries, to repeat for a new worker. */
  #loads: EngineRequest[] = [];
  /** How many of those the current worker has yet to answer. Other requests wait for them. */
  #reloading = 0;
  #watchdog?: ReturnType<typeof setTimeout>;

  constructor(workerUrl?: string) {
    if (workerUrl) this.#ways.unshift(() => startFromUrl(workerUrl));
  }

  /** Starts the worker, unless it is running. `script` is its code. */
  start(script: string): void {
    this.#script = script;
    if (!this.#runner && !this.#isRetired) this.#startRunner();
  }

  /** Gives the worker a dictionary, unless it has it. Calls then name it by its URL. */
  load(url: string, bytes: Uint8Array): Promise<LexiconInfo> {
    const loaded =
      this.#lexicons.get(url) ?? (this.call(url, 'load', [bytes]) as Promise<LexiconInfo>);
    this.#lexicons.set(url, loaded);
    loaded.catch(() => this.#lexicons.delete(url));
    return loaded;
  }

  /** Rejects with the engine's `{ code, message }`, or with a `Failure` if its code didn't load. */
  async call(
    lexicon: string,
    name: CallName,
    args: unknown[],
    onProgress?: Progress,
  ): Promise<unknown> {
    const request = { id: ++this.#lastId, lexicon, name, args };
    const { result, error } = await new Promise<EngineReply>((settle) => {
      if (!this.#runner) this.#startRunner();
      if (!this.#reloading) this.#runner?.postMessage(request);
      this.#pending.set(request.id, { request, settle, onProgress });
      if (this.#pending.size === 1) this.#watch();
    });
    if (error) throw error.code === 'part-failed' ? new Failure(error.code) : error;
    return result;
  }

  /** Stops the worker once it has answered. A late call gets one just for its answer. */
  retire(): void {
    this.#isRetired = true;
    this.#watch();
  }

  #startRunner(): void {
    this.#hasAnswered = false;
    let runner: Runner;
    try {
      runner = this.#ways[0]();
    } catch {
      // The page's policy forbids this way.
      return this.#replaceRunner();
    }
    this.#runner = runner;
    runner.onmessage = ({ data }) => this.#receive(data);
    runner.onerror = (event) => {
      event.preventDefault();
      this.#replaceRunner();
    };
    this.#reloading = this.#loads.length;
    for (const load of this.#loads) runner.postMessage({ ...load, id: RELOAD });
    this.#resend();
  }

  #resend(): void {
    if (this.#reloading) return;
    for (const { request } of this.#pending.values()) this.#runner?.postMessage(request);
  }

  #stopRunner(): void {
    const runner = this.#runner;
    if (!runner) return;
    this.#runner = undefined;
    runner.onmessage = null;
    runner.onerror = null;
    runner.terminate();
  }

  #replaceRunner(): void {
    if (this.#hasAnswered) this.#restarts++;
    if (!this.#hasAnswered || this.#restarts > MAX_RESTARTS) this.#ways.shift();
    this.#stopRunner();
    this.#startRunner();
    this.#watch();
  }

  #receive(reply: EngineReply): void {
    const { id, progress } = reply;
    const pending = this.#pending.get(id);
    this.#hasAnswered = true;
    if (id === RELOAD) {
      this.#reloading--;
      this.#resend();
    } else if (progress !== undefined) {
      if (pending?.onProgress?.(progress) === false) this.#runner?.postMessage({ id });
    } else if (pending) {
      this.#pending.delete(id);
      if (pending.request.name !== 'load') this.#restarts = 0;
      else if (!reply.error) this.#loads.push(pending.request);
      pending.settle(reply);
    }
    this.#watch();
  }

  /** Sets the time by which a worker that has work must be heard from. */
  #watch(): void {
    clearTimeout(this.#watchdog);
    if (!this.#pending.size) {
      if (this.#isRetired) this.#stopRunner();
    } else if (this.#ways.length > 1) {
      // Doubled for each replacement, in case the last worker was only slow.
      this.#watchdog = setTimeout(() => this.#replaceRunner(), SILENCE_MS * 2 ** this.#restarts);
    }
  }
}
