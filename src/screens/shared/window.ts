import { ancestorsOf } from './ancestors.ts';

/** Pixels at the top and at the bottom of a box. */
export interface Insets {
  top: number;
  bottom: number;
}

export const NO_INSETS: Insets = { top: 0, bottom: 0 };
/** The frame's padding, which is kept in view with what it holds. */
export const EDGE = 6;

/** Anything fixed that is taller than this share of the window is an overlay, and no bar. */
const TALLEST_BAR = 0.4;
/** A parent page on another origin scrolls a moment after it is asked to. */
const PARENT_SCROLL_MS = 150;
/** If less than this of an iframe shows, its parent page has not scrolled. */
const SHORTEST_WINDOW = 280;

/** A widget may have been moved out of the window that its script runs in. */
export const windowOf = (widget: Element): typeof window =>
  widget.ownerDocument.defaultView ?? window;

/** The box of the fixed or sticky bar at a height of the window, if one lies over the widget. */
function barAt(widget: Element, y: number): DOMRect | undefined {
  const { left, width } = widget.getBoundingClientRect();
  const { document, innerHeight } = windowOf(widget);
  const hit = document.elementFromPoint(left + width / 2, y);
  const around = [widget, ...ancestorsOf(widget)];
  return (hit ? [hit, ...ancestorsOf(hit)] : [])
    .filter(
      (each) => !around.includes(each) && /fixed|sticky/.test(getComputedStyle(each).position),
    )
    .map((bar) => bar.getBoundingClientRect())
    .findLast(({ height }) => height < innerHeight * TALLEST_BAR);
}

/** What the page's headers and footer hide at this moment. One header may lie under another. */
export function findBars(widget: Element): Insets {
  const { innerHeight } = windowOf(widget);
  const reachFrom = (y: number): number => {
    const next = barAt(widget, y + 1)?.bottom ?? 0;
    return next > y && next < innerHeight * TALLEST_BAR ? reachFrom(next) : y;
  };
  const footer = barAt(widget, innerHeight - 1);
  return { top: reachFrom(0), bottom: footer ? innerHeight - footer.top : 0 };
}

/** What a page or a box says is hidden. The browser allows for it when it scrolls. */
function scrollPadding(scroller: Element): Insets {
  const { scrollPaddingTop, scrollPaddingBottom } = getComputedStyle(scroller);
  const pixels = (length: string): number =>
    (parseFloat(length) || 0) * (length.endsWith('%') ? scroller.clientHeight / 100 : 1);
  return { top: pixels(scrollPaddingTop), bottom: pixels(scrollPaddingBottom) };
}

/** The most of the widget that can show at once: in the window, and in any box that scrolls it. */
export function visibleHeight(widget: Element, bars: Insets): number {
  const page = widget.ownerDocument.documentElement;
  const { top, bottom } = scrollPadding(page);
  const inBoxes = ancestorsOf(widget)
    .filter((box) => box !== page && box.scrollHeight > box.clientHeight)
    .filter((box) => /auto|scroll/.test(getComputedStyle(box).overflowY))
    .map((box) => box.clientHeight - scrollPadding(box).top - scrollPadding(box).bottom);
  const hidden = Math.max(top, bars.top) + Math.max(bottom, bars.bottom);
  // The page's `clientHeight` stays the same while a phone's address bar slides away.
  const height = Math.min(windowOf(widget).innerHeight, page.clientHeight);
  return Math.min(height - hidden, ...inBoxes);
}

/** How much of an iframe's widget the parent page shows. Only an observer can tell from inside. */
export function heightShownByParent(widget: Element): Promise<number> {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver(([{ intersectionRect, boundingClientRect }]) => {
      const { height } = intersectionRect;
      observer.disconnect();
      resolve(
        height >= SHORTEST_WINDOW && height < boundingClientRect.height - 1 ? height : Infinity,
      );
    });
    setTimeout(() => observer.observe(widget), PARENT_SCROLL_MS);
  });
}

/**
 * Scrolls an element of the widget into view, clear of the page's bars; its top, if it is too tall.
 * `around` is what must show with it. Only for when the reader has acted.
 */
export function reveal(
  element: HTMLElement,
  widget: Element,
  bars = findBars(widget),
  around = NO_INSETS,
): void {
  const declared = scrollPadding(widget.ownerDocument.documentElement);
  const above = EDGE + around.top + Math.max(0, bars.top - declared.top);
  const below = EDGE + around.bottom + Math.max(0, bars.bottom - declared.bottom);
  const fits = element.offsetHeight <= visibleHeight(widget, bars);
  element.style.scrollMargin = `${above}px 0 ${below}px`;
  element.scrollIntoView({ block: fits ? 'nearest' : 'start', behavior: 'instant' });
}

/**
 * Runs work that needs the page laid out. A phone waits for the next frame, so that making a screen
 * and laying it out are two tasks, not one long one. Elsewhere a key could be lost in the wait.
 */
export function withLayout(work: () => void): void {
  if (matchMedia('(pointer: coarse)').matches) requestAnimationFrame(work);
  else work();
}
