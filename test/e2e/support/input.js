/** The name of the element that has the focus. */
export const focused = (page) =>
  page.evaluate(() => {
    let element = document.activeElement;
    while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    return element === document.body ? '' : (element.ariaLabel ?? element.textContent.trim());
  });

/** Lets a test move the page's wall clock on with `skip(ms)`. */
export const movableClock = (page) =>
  page.addInitScript(() => {
    const { now } = Date;
    let skipped = 0;
    Date.now = () => now() + skipped;
    window.skip = (ms) => {
      skipped += ms;
      document.dispatchEvent(new Event('visibilitychange'));
    };
  });
