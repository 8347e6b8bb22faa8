// What a player sees and hears, through every shadow root. Each search waits for its answer.
import { realNow, realPause } from './clock.js';

const PATIENCE_MS = 20_000;

/** Asks until the answer is truthy and no assertion fails, and gives the answer. */
export async function until(ask, what = ask) {
  const deadline = realNow() + PATIENCE_MS;
  for (let pause = 1; ; pause = Math.min(2 * pause, 50)) {
    const isLastTry = realNow() > deadline;
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      if (isLastTry) throw error;
    }
    if (isLastTry) throw new Error(`Gave up waiting for ${what}. On screen: ${screenText()}`);
    await realPause(pause);
  }
}

const childrenOf = (node) => [
  ...(node.assignedNodes?.({ flatten: true }) ?? (node.shadowRoot ?? node).childNodes),
];

const isLive = (element) => element.hasAttribute('aria-live');
const tidy = (text) => text.replace(/\s+/g, ' ').trim();

function shownIn(node, found = []) {
  for (const child of childrenOf(node)) {
    if (child.nodeType !== Node.ELEMENT_NODE || child.inert) continue;
    found.push(child);
    shownIn(child, found);
  }
  return found;
}

export const isShown = (element) => element.checkVisibility({ visibilityProperty: true });

/** The elements on screen that match a selector, in the order in which they are read. */
export const all = (selector, root = document.body) =>
  shownIn(root).filter((element) => element.matches(selector) && isShown(element));

function textIn(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.nodeType !== Node.ELEMENT_NODE || node.inert || isLive(node)) return '';
  const { display, visibility } = getComputedStyle(node);
  if (display === 'none' || visibility === 'hidden') return '';
  const text = childrenOf(node).map(textIn).join('');
  return display === 'inline' ? text : ` ${text} `;
}

/** The text on screen, without what is only spoken. */
export const screenText = (root = document.body) => tidy(textIn(root));

/** What a screen reader calls an element. */
export const nameOf = (element) => element.ariaLabel ?? screenText(element);

const holds = (text, wanted) => (wanted.test ? wanted.test(text) : text.includes(wanted));

/** The first element that matches a selector, and whose name holds a text or fits a pattern. */
export const find = (selector, name = '', root = undefined) =>
  until(
    () => all(selector, root).find((element) => holds(nameOf(element), name)),
    `${selector} "${name}"`,
  );

export const button = (name, root) => find('button', name, root);

export const part = (name, root) => find(`[part~=${name}]`, '', root);

/** The cells of the board in play. */
export const cells = (root) => part('cell', root).then(() => all('[part~=cell]', root));

/** Waits until a text is on screen, and gives the smallest element that holds it. */
export function sees(text, root = document.body) {
  const shows = (node) => node.nodeType === Node.ELEMENT_NODE && holds(screenText(node), text);
  const narrow = (element) => {
    const child = childrenOf(element).find(shows);
    return child ? narrow(child) : element;
  };
  return until(() => shows(root) && narrow(root), `the text "${text}"`);
}

/** Waits until a screen reader is told a text. */
export async function hears(text) {
  const spoken = () => all('[aria-live]').map((region) => tidy(region.textContent));
  await until(() => spoken().some((line) => holds(line, text)), `"${text}"`).catch(() => {
    throw new Error(`Never heard "${text}". Last spoken: ${spoken()}`);
  });
}

export function focusedElement() {
  let element = document.activeElement;
  while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** The name of the element that has the focus. */
export const focused = () => (focusedElement() === document.body ? '' : nameOf(focusedElement()));

/** Waits until the focus is on an element of this name. */
export const hasFocus = (name) => until(() => holds(focused(), name), `the focus on "${name}"`);

export const boxOf = (element) => element.getBoundingClientRect();

export function centreOf(element) {
  const { x, y, width, height } = boxOf(element);
  return { x: x + width / 2, y: y + height / 2 };
}

/** Whether a press at a point would land on an element, and not on something over it. */
export const isHit = (element, { x, y } = centreOf(element)) =>
  element.contains(element.getRootNode().elementFromPoint?.(x, y));
