import { globals, world } from './world.js';

const wait = (ms) => new Promise((resolve) => globals.setTimeout(resolve, ms));

/** One reader's account, as the manual describes a host. */
export class Account {
  records = new Map();
  calls = [];
  faultPercent = 0;
  pullMs = 0;
  changes = 0;
  /** Answers with the status for a record that the host won't take. */
  refuses = () => undefined;
  /** Whether it is written from the first manual, which has no status, `erasedAgoMs` or `reset`. */
  isPlain = false;
  #erasures = 0;
  #erasedAt = 0;
  #restores = 0;

  constructor(fields) {
    Object.assign(this, { pageSize: 100 }, fields);
  }

  get games() {
    return [...this.records.values()].map(({ json }) => JSON.parse(json));
  }

  keep(record) {
    const { id, revision } = record;
    if (this.records.get(id)?.revision >= revision) return;
    this.records.delete(id);
    this.records.set(id, { revision, change: ++this.changes, json: JSON.stringify(record) });
  }

  /** Answers with the function that restores the account as it now is. */
  backUp() {
    const [records, changes] = [new Map(this.records), this.changes];
    return () => {
      Object.assign(this, { records: new Map(records), changes });
      this.#restores++;
    };
  }

  /** A new `sync` object for this account, on a device that may be offline. */
  host(device = {}) {
    const serve = (...call) =>
      device.isOffline ? Promise.reject(new Error('Offline')) : this.#serve(...call);
    return {
      pull: (cursor) => serve('pull', () => this.#page(cursor)),
      push: (records, options) => serve('push', () => this.#take(records), records, options),
      erase: () =>
        serve('erase', () => {
          this.records.clear();
          this.#erasures++;
          this.#erasedAt = world.time;
        }),
    };
  }

  #take(records) {
    const status = records.map(this.refuses).find(Boolean);
    if (status) throw Object.assign(new Error('Refused'), !this.isPlain && { status });
    for (const record of records) this.keep(record);
  }

  #page(cursor) {
    const [erasures, restores, after] = cursor?.split(' ').map(Number) ?? [];
    const changed = [...this.records.values()].filter(({ change }) => change > (after ?? 0));
    const page = changed.slice(0, this.pageSize);
    return {
      records: page.map(({ json }) => JSON.parse(json)),
      cursor: `${this.#erasures} ${this.#restores} ${page.at(-1)?.change ?? after ?? 0}`,
      more: changed.length > page.length,
      erased: erasures < this.#erasures,
      ...(!this.isPlain && {
        erasedAgoMs: world.time - this.#erasedAt,
        reset: restores < this.#restores,
      }),
    };
  }

  /** A fault is a call that fails before or after its work, hangs, is late, or is repeated. */
  async #serve(name, answer, records = [], options = {}) {
    const { random } = world;
    this.calls.push({ name, count: records.length, ...options });
    if (name === 'pull' && this.pullMs) await wait(this.pullMs);
    if (random(100) >= this.faultPercent) return answer();
    const fault = this.faultPercent === 100 ? 0 : random(6);
    if (fault === 1) answer();
    if (fault <= 1) throw new Error('Offline');
    if (fault === 2) return new Promise(() => undefined);
    if (fault === 3) return wait(random(8000)).then(answer);
    const result = answer();
    if (fault === 4) void Promise.allSettled([wait(random(8000)).then(answer)]);
    else await wait(random(8000));
    return result;
  }
}
