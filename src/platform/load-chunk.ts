import { Failure } from '../common/failure.ts';

/**
 * Loads code on demand: `loadChunk(() => import('./review.ts'))`. A chunk that doesn't arrive
 * rejects with `part-failed`, the code that hosts know, and may be asked for again.
 */
export async function loadChunk<Module>(load: () => Promise<Module>): Promise<Module> {
  try {
    return await load();
  } catch (cause) {
    throw Object.assign(new Failure('part-failed'), { cause });
  }
}
