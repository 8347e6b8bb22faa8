/**
 * Runs work that needs the page laid out. A phone waits for the next frame, so that making a screen
 * and laying it out are two tasks, not one long one. Elsewhere a key could be lost in the wait.
 */
export function withLayout(work: () => void): void {
  if (matchMedia('(pointer: coarse)').matches) requestAnimationFrame(work);
  else work();
}
