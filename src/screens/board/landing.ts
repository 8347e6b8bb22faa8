export const LANDING_MS = 500;

export const motionWanted = (): boolean => !matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Asking the page for its animations would lay it out twice in a frame, so they are kept here. */
const underWay = new WeakMap<ShadowRoot, Animation[]>();

/** Animates an element, if there is one, as a part of a move's landing. */
export type Animate = (
  element: Element | null | undefined,
  ...how: Parameters<Element['animate']>
) => void;

/** Completes any landing that is still under way, and gives the means to animate the next. */
export function beginLanding(root: ShadowRoot): Animate {
  for (const animation of underWay.get(root) ?? []) animation.finish();
  const started: Animation[] = [];
  underWay.set(root, started);
  return (element, ...how) => {
    if (element) started.push(element.animate(...how));
  };
}

export const SLIDE_MS = 200;

/** The arguments of an animation from a keyframe to the element's own style. */
export const easeFrom = (from: Keyframe, delay = 0): Parameters<Element['animate']> => [
  [{ ...from, offset: 0 }],
  { delay, duration: SLIDE_MS, easing: 'ease-out', fill: 'backwards' },
];
