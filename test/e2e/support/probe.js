/**
 * Runs in a page before the widget, and notes what a publisher could see it do. It is served as a
 * script of the page's own, because WebDriver cannot inject one.
 */
export function installProbe() {
  const events = [];
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? within(element.shadowRoot) : []),
    ]);
  const probe = {
    /** Uncaught errors and console calls. */
    noise: [],
    /** The directives of the page's policy that something broke. */
    violations: [],
    /** Each worker that was made, with its `url`, and whether it `answered` and has `ended`. */
    workers: [],
    /** What matches a selector, in any shadow root. */
    all: (selector) => within(document).filter((element) => element.matches(selector)),
  };
  Object.assign(window, { probe, events });
  Object.defineProperty(window, 'game', { get: () => probe.all('solo-game')[0] });

  for (const name of ['ready', 'start', 'score', 'undo', 'end', 'share', 'error']) {
    addEventListener(`solo-${name}`, ({ type, detail }) => events.push({ type, ...detail }));
  }
  addEventListener('error', ({ message }) => probe.noise.push(message));
  addEventListener('unhandledrejection', ({ reason }) => probe.noise.push(`${reason}`));
  addEventListener('securitypolicyviolation', ({ blockedURI, effectiveDirective }) => {
    // Firefox and WebKit report their own request for the page's icon.
    if (!blockedURI.endsWith('/favicon.ico')) probe.violations.push(effectiveDirective);
  });
  for (const name of Object.keys(console)) {
    console[name] = (...values) => probe.noise.push(`console.${name}: ${values.join(' ')}`);
  }
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      Object.assign(this, { url: `${url}`, answered: false, ended: false });
      this.addEventListener('message', () => (this.answered = true));
      probe.workers.push(this);
    }

    terminate() {
      this.ended = true;
      super.terminate();
    }
  };
}

export const PROBE_SOURCE = `(${installProbe})();`;
