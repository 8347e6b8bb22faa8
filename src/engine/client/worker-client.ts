import type { CallName, EngineReply, EngineRequest, Progress } from '../calls.ts';
import { Failure } from '../../common/failure.ts';
import { assets } from '../../platform/assets.ts';
import { startFromScript, startFromUrl, startOnMainThread, type Runner } from './runners.ts';

/** A killed worker sends no event, so silence is the only sign. */
const SILENCE_MS = 2000;
/** For a new worker to answer the handshake and load a dictionary. */
const START_MS = 6000;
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
    if (workerUrl) this.#ways.unshift(() => startFromUrl(workerUrl));
  }

  /** Starts a worker ahead of the first call, unless there is one. */
  prepare(script: string): void {
    if (this.#runner) return;
    this.#script = script;
    if (!this.#retired) this.#start();
  }

  /** Rejects with the engine's `{ code, message }`, or with a `Failure` if a part didn't load. */
  async call(
    lexicon: string,
    name: CallName,
    args: unknown[],
    onProgress?: Progress,
  ): Promise<unknown> {
    const request = { id: ++this.#lastId, lexicon, name, args };
    const { result, error } = await new Promise<EngineReply>((settle) => {
      if (!this.#runner) this.#start();
      if (!this.#reloading) this.#runner?.postMessage(request);
      this.#pending.set(request.id, { request, settle, onProgress });
      if (this.#pending.size === 1) this.#watch();
    });
    if (!error) return result;
    if (error.code === 'part-failed') throw new Failure(error.code);
    if (error.code !== 'files-missing' || !assets.extendWorkerScript) throw error;

    // A worker may not fetch code under a strict policy, so it gives way to one that has the code.
    const script = await assets.extendWorkerScript(error.message.split(',').map(Number));
    if (script !== this.#script) {
      this.#script = script;
      this.#restart();
    }
    return this.call(lexicon, name, args, onProgress);
  }

  /** Stops the worker once it has answered. A late call gets one just for its answer. */
  retire(): void {
    this.#retired = true;
    this.#watch();
  }

  #start(): void {
    this.#answered = false;
    let runner: Runner;
    try {
      runner = this.#ways[0]();
    } catch {
      // The page's policy forbids this way.
      return this.#replaceFailed();
    }
    this.#runner = runner;
    runner.onmessage = ({ data }) => this.#receive(data);
    runner.onerror = (event) => {
      event.preventDefault();
      this.#replaceFailed();
    };
    this.#reloading = this.#loads.length;
    for (const load of this.#loads) runner.postMessage({ ...load, id: RELOAD });
    this.#resend();
  }

  #resend(): void {
    if (this.#reloading) return;
    for (const { request } of this.#pending.values()) this.#runner?.postMessage(request);
  }

  #stop(): void {
    const runner = this.#runner;
    if (!runner) return;
    this.#runner = undefined;
    runner.onmessage = null;
    runner.onerror = null;
    runner.terminate();
  }

  #restart(): void {
    this.#stop();
    this.#start();
    this.#watch();
  }

  #replaceFailed(): void {
    if (this.#answered) this.#restarts++;
    if (!this.#answered || this.#restarts > MAX_RESTARTS) this.#ways.shift();
    this.#restart();
  }

  #receive(reply: EngineReply): void {
    const { id, progress } = reply;
    const pending = this.#pending.get(id);
    this.#answered = true;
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

  #watch(): void {
    clearTimeout(this.#watchdog);
    if (!this.#pending.size) {
      if (this.#retired) this.#stop();
    } else if (this.#ways.length > 1) {
      const patience = this.#loads.length && !this.#reloading ? SILENCE_MS : START_MS;
      // Doubled for each replacement, in case the last worker was only slow.
      this.#watchdog = setTimeout(() => this.#replaceFailed(), patience * 2 ** this.#restarts);
    }
  }
}
