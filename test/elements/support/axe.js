import '/node_modules/axe-core/axe.min.js';

const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** What axe finds wrong with the page as it stands, and whether it scrolls sideways. */
export async function accessibilityFaults() {
  const { violations } = await window.axe.run({
    runOnly: TAGS,
    resultTypes: ['violations'],
    preload: false,
  });
  const faults = violations.map(
    ({ id, nodes: [node] }) => `${id}: ${node.html} ${node.failureSummary}`,
  );
  const overflows = document.documentElement.scrollWidth > document.documentElement.clientWidth;
  return overflows ? [...faults, 'the page scrolls sideways'] : faults;
}
