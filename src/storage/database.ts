import { Failure } from '../common/failure.ts';
import {
  Archive,
  type Access,
  type ArchiveListener,
  type Change,
  type Database,
} from './archive.ts';
import type { Table } from './table.ts';
import { createStores, resultOf, STORES, tableOf } from './database-table.ts';

const VERSION = 1;
/** Waiting is counted in ticks, so that a page that is kept busy doesn't blame the database. */
const TICK_MS = 250;
/** How long a player is kept waiting for a database that doesn't answer. */
const USUAL_TICKS = 8;
const PATIENT_TICKS = 60;
/** A write that is being committed can't be called off, so failing it would be a guess. */
const COMMIT_TICKS = 2400;

/** One call of `transact`. */
interface Job extends Access {
  ticksLeft: number;
  isLate?: boolean;
}

class IndexedDatabase implements Database {
  state: Database['state'] = 'unopened';
  #name: string;
  #connection?: Promise<IDBDatabase>;
  #channel?: BroadcastChannel;
  #listener?: ArchiveListener;
  #jobs = new Set<Job>();

  constructor(name: string) {
    this.#name = name;
  }

  /** Tries twice, the second time on a new connection. */
  transact<Result>(work: (table: Table) => Promise<Result>, access: Access): Promise<Result> {
    const patient = access.patient && this.state === 'opened';
    const job: Job = { ...access, patient, ticksLeft: patient ? PATIENT_TICKS : USUAL_TICKS };
    return new Promise((resolve, reject) => {
      const fail = (cause?: unknown): void =>
        reject(Object.assign(new Failure('storage-failed'), { cause }));
      if (!patient && this.#isStuck()) return fail();
      const timer = setInterval(() => {
        if (--job.ticksLeft > 0) return;
        clearInterval(timer);
        job.isLate = true;
        fail();
      }, TICK_MS);
      this.#jobs.add(job);
      this.#attempt(work, job)
        .catch(() => {
          this.#disconnect();
          return this.#attempt(work, job);
        })
        .finally(() => {
          clearInterval(timer);
          this.#jobs.delete(job);
          if (!this.#listener) this.#disconnect();
          else if (job.isLate && !this.#isStuck()) this.#listener([]);
        })
        .then(resolve, fail);
    });
  }

  listen(listener?: ArchiveListener): void {
    this.#listener = listener;
    if (listener) {
      this.#channel ??= new BroadcastChannel(this.#name);
      // A tab that runs an older release doesn't say what it changed.
      this.#channel.onmessage = ({ data }) => listener(data || 'all');
    } else {
      this.#channel?.close();
      this.#channel = undefined;
      this.#disconnect();
    }
  }

  tellOtherTabs(change: Change): void {
    const channel = this.#channel ?? new BroadcastChannel(this.#name);
    channel.postMessage(change);
    if (!this.#channel) channel.close();
  }

  persist(): void {
    // Firefox would ask the reader. The others decide for themselves, and a refusal is no fault.
    if (!navigator.userAgent.includes('Gecko/')) {
      void Promise.allSettled([navigator.storage?.persist?.()]);
    }
  }

  runAlone(work: () => Promise<void>): Promise<void> {
    return navigator.locks?.request(this.#name, work) ?? work();
  }

  #isStuck(): boolean {
    return [...this.#jobs].some((job) => job.isLate);
  }

  async #attempt<Result>(work: (table: Table) => Promise<Result>, job: Job): Promise<Result> {
    this.#connection ??= this.#connect();
    const mode = job.onWritten ? 'readwrite' : 'readonly';
    const transaction = (await this.#connection).transaction(STORES, mode);
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
    });
    const table = tableOf(transaction, () => {
      job.ticksLeft = USUAL_TICKS;
      for (const other of this.#jobs) if (other.patient) other.ticksLeft = PATIENT_TICKS;
    });
    const finishWork = async (): Promise<Result> => {
      try {
        const result = await work(table);
        // An import or erasure that was reported as failed must change nothing.
        if (job.patient && job.isLate) throw new Failure('storage-failed');
        if (job.patient) job.ticksLeft = COMMIT_TICKS;
        return result;
      } catch (error) {
        transaction.abort();
        throw error;
      }
    };
    const [result] = await Promise.all([finishWork(), done]);
    job.onWritten?.();
    return result;
  }

  async #connect(): Promise<IDBDatabase> {
    if (this.state !== 'opened') this.state = 'denied';
    const request = indexedDB.open(this.#name, VERSION);
    // A browser that allows this page no storage has thrown by now.
    if (this.state === 'denied') this.state = 'unopened';
    request.onupgradeneeded = () => createStores(request.result);
    const database = await resultOf(request);
    database.onversionchange = () => this.#disconnect();
    this.state = 'opened';
    return database;
  }

  #disconnect(): void {
    // Whoever waited for a connection that failed has heard of that.
    void Promise.allSettled([this.#connection?.then((database) => database.close())]);
    this.#connection = undefined;
  }
}

const archives = new Map<string, Archive>();

/** The history that is kept in IndexedDB under a name. A page's widgets share it. */
export function openArchive(storage: string): Archive {
  const archive = archives.get(storage) ?? new Archive(new IndexedDatabase(`solo-game:${storage}`));
  archives.set(storage, archive);
  return archive;
}
