// The page's time moves only when a test moves it, so a busy machine changes no result.

export const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];

/** A timer this short only yields to the browser, so it also runs by itself. */
const YIELD_MS = 100;
/** A timer longer than this is a time-out, which the pauses between taps must not add up to. */
const PAUSE_MS = SECOND;

const { setTimeout, clearTimeout } = window;
const timers = new Map();
let wall = 0;
let steady = 0;

export const realNow = performance.now.bind(performance);
export const realPause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function fire(id) {
  const timer = timers.get(id);
  if (!timer) return;
  clearTimeout(id);
  if (timer.repeats) timer.due = steady + timer.delay;
  else timers.delete(id);
  timer.work();
}

function addTimer(repeats, work, delay = 0, ...values) {
  const id = setTimeout(() => delay <= YIELD_MS && fire(id), Math.min(delay, YIELD_MS));
  timers.set(id, { work: () => work(...values), delay, due: steady + delay, repeats });
  return id;
}

/** Fires each timer that is due, once, as a device does that wakes from sleep. */
function fireDue(longestDelay) {
  const due = [...timers].filter(([, each]) => each.due <= steady && each.delay <= longestDelay);
  for (const [id] of due.sort(([, a], [, b]) => a.due - b.due)) fire(id);
}

export const clock = {
  /** Lets time pass, and runs the timers that fall due. */
  pass(ms) {
    wall += ms;
    steady += ms;
    fireDue(Infinity);
  },
  /** Goes to a time such as `2027-01-31T23:59Z`. Going back is a reader resetting the device. */
  set(time) {
    const gap = Date.parse(time) - wall;
    if (gap < 0) wall += gap;
    else clock.pass(gap);
  },
  /** A player's pause between two presses. */
  pause(ms = PAUSE_MS) {
    wall += ms;
    steady += ms;
    fireDue(PAUSE_MS);
  },
  /** Starts a test at this time, with no timer left from the last one. */
  reset(time) {
    timers.clear();
    wall = Date.parse(time);
    steady += HOUR;
  },
};

Date.now = () => wall;
window.Date = new Proxy(Date, {
  construct: (RealDate, values) => new RealDate(...(values.length ? values : [wall])),
});
performance.now = () => steady;
window.setTimeout = addTimer.bind(null, false);
window.setInterval = addTimer.bind(null, true);
window.clearTimeout = window.clearInterval = (id) => void timers.delete(id);

// The guards against double taps go by the events' own times.
const stamps = new WeakMap();
Object.defineProperty(Event.prototype, 'timeStamp', {
  get() {
    return stamps.get(this) ?? stamps.set(this, steady).get(this);
  },
});
