/**
 * Runs in a page before its scripts. `pending()` then lists its timers and open connections, and
 * `fired` the timers that have run.
 */
export function trackPending() {
  const open = new Map();
  window.fired = [];
  const wrap = (owner, name, make) => (owner[name] = make(owner[name]));
  for (const [start, stop] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    wrap(window, start, (native) => (work, ...rest) => {
      const id = native(
        (...values) => {
          if (start !== 'setInterval') open.delete(start + id);
          if (start !== 'requestAnimationFrame') window.fired.push(start);
          work(...values);
        },
        ...rest,
      );
      open.set(start + id, start);
      return id;
    });
    wrap(window, stop, (native) => (id) => (open.delete(start + id), native(id)));
  }
  for (const [name, stop] of [
    ['Worker', 'terminate'],
    ['BroadcastChannel', 'close'],
    ['AudioContext', 'close'],
    ['IntersectionObserver', 'disconnect'],
    ['MutationObserver', 'disconnect'],
    ['ResizeObserver', 'disconnect'],
  ]) {
    window[name] = class extends window[name] {
      constructor(...values) {
        super(...values);
        open.set(this, name);
      }

      [stop]() {
        open.delete(this);
        return super[stop]();
      }
    };
  }
  wrap(IDBFactory.prototype, 'open', (native) => (...values) => {
    const request = native.apply(indexedDB, values);
    request.addEventListener('success', () => open.set(request.result, 'database'));
    return request;
  });
  wrap(
    IDBDatabase.prototype,
    'close',
    (native) =>
      function close() {
        open.delete(this);
        native.call(this);
      },
  );
  window.forgetPending = () => open.clear();
  window.pending = () => [...open.values()];
}

/** The types of the listeners on the window and the document, as the debugger sees them. */
export async function globalListeners(protocol) {
  const types = [];
  for (const expression of ['window', 'document']) {
    const { result } = await protocol.send('Runtime.evaluate', { expression });
    const { objectId } = result;
    const { listeners } = await protocol.send('DOMDebugger.getEventListeners', { objectId });
    types.push(...listeners.map(({ type }) => `${expression} ${type}`));
  }
  return types.sort();
}

/** What the page holds after a full collection. */
export async function retained(protocol) {
  for (let pass = 0; pass < 3; pass++) await protocol.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await protocol.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await protocol.send('Memory.getDOMCounters');
  return { bytes: usedSize + backingStorageSize, nodes, listeners: jsEventListeners };
}
