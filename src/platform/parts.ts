import { Failure } from '../common/failure.ts';

/**
 * Loads a part of the widget: `loadPart(() => import('./review.ts'))`. Whichever build this is, a
 * part that doesn't arrive rejects with `part-failed`, and may be asked for again.
 */
export async function loadPart<Part>(load: () => Promise<Part>): Promise<Part> {
  try {
    return await load();
  } catch (cause) {
    throw Object.assign(new Failure('part-failed'), { cause });
  }
}
