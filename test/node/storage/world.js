// What the model tests have in place of a browser: a clock that they turn, and databases that are
// slow and fail as a seed decides. A delay is some turns of the microtask queue, so a sequence takes
// a few milliseconds and goes the same way every time.

export const NOON = Date.UTC(2027, 0, 31, 12);

export async function pause(turns) {
  for (let turn = 0; turn < turns; turn++) await undefined;
}

/** Resolves when all that needs no timer is done. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

export const world = {
  time: NOON,
  /** `random(n)` gives a whole number below `n`. */
  random: undefined,
  timers: new Map(),
  /** By the name that the widget opens, which is `solo-game:DEVICE/TAB/STORAGE`. */
  devices: new Map(),
  channels: new Set(),

  begin(random) {
    Object.assign(this, { time: NOON, random });
    for (const each of [this.timers, this.devices, this.channels]) each.clear();
  },

  /** Lets time pass in some steps. Each timer that is due fires once in a step. */
  async pass(ms, steps = 10) {
    for (let step = 0; step < steps; step++) {
      await settle();
      this.time += Math.ceil(ms / steps);
      for (const [id, { at, work }] of [...this.timers]) {
        if (at <= this.time && this.timers.delete(id)) work();
      }
    }
    await settle();
  },
};

function placeOf(name) {
  const [device, , storage] = name.split(/[:/]/).slice(1);
  const owner = world.devices.get(device);
  return { device: owner, disk: owner?.disk(storage) };
}

let lastTimer = 0;

/** The globals that the widget's code gets. */
export const globals = {
  setTimeout(work, ms) {
    world.timers.set(++lastTimer, { at: world.time + ms, work });
    return lastTimer;
  },
  clearTimeout: (id) => world.timers.delete(id),
  random: () => world.random(2 ** 29) / 2 ** 29,
  crypto: { getRandomValues: (bytes) => bytes.map(() => world.random(256)) },
  navigator: {
    userAgent: '',
    locks: { request: (name, work) => placeOf(name).disk.runAlone(work) },
  },

  BroadcastChannel: class {
    constructor(name) {
      this.disk = placeOf(name).disk;
      world.channels.add(this);
    }

    postMessage(data) {
      for (const other of world.channels) {
        if (other === this || other.disk !== this.disk) continue;
        void pause(world.random(40)).then(() => other.onmessage?.({ data }));
      }
    }

    close() {
      this.onmessage = undefined;
      world.channels.delete(this);
    }
  },

  IndexedDb: class {
    state = 'opened';

    constructor(name, onIdle) {
      Object.assign(this, { name, onIdle });
    }

    disconnect() {}

    async transact(work, { onWritten, waitsLong }) {
      const { random } = world;
      const { device, disk } = placeOf(this.name);
      device.transactions++;
      const fault = random(100) < device.faultPercent && ['fails', 'late', 'twice'][random(3)];
      const run = async () => {
        const result = await disk.transact(work, random(10) ? 0 : random(100), device.isFull);
        onWritten?.();
        return result;
      };
      // A write that went through may be reported lost, and is then tried again.
      if (fault === 'twice' && !waitsLong) await run();
      else if (fault) {
        // What is given up on may still be done, unless it is an import or an erasure.
        if (fault === 'late' && !waitsLong) {
          void Promise.allSettled([run()]).then(() => this.onIdle(true));
        }
        throw device.failure();
      }
      return run().catch(() => Promise.reject(device.failure()));
    }
  },
};
