import type { leaseEngine } from '../engine/client/shared-engine.ts';
import { loadChunk } from '../platform/load-chunk.ts';
import type { Storages } from '../storage/storages.ts';
import type { GameContext } from './context.ts';
import type { LoadedGame } from './loaded-game.ts';
import { withAlphabet, type Settings } from './settings.ts';

type Loaded = 'settings' | 'signal' | 'lexicon' | 'engine' | 'storages' | 'repository' | 'dateAt';

export interface Loader extends Omit<GameContext, Loaded> {
  leaseEngine: typeof leaseEngine;
  loadStartScreen(): Promise<void>;
  openStorages(): Promise<Storages>;
  /** Resolves when the widget's games so far have done all that they were asked. */
  idle(): Promise<unknown>;
}

/**
 * Fetches the dictionary, the worker, the start screen and the storage side by side. Aborting stops
 * that, and later lets go of the engine.
 */
export async function loadGame(
  settings: Settings,
  signal: AbortSignal,
  loader: Loader,
): Promise<LoadedGame> {
  const { update } = loader;
  const lease = loader.leaseEngine(settings, (progress) => update({ progress }));
  // A move that is under way is still judged, and the next game takes over the worker first.
  signal.addEventListener('abort', () => void loader.idle().then(lease.release));
  const [lexicon, { LoadedGame }, storages] = await Promise.all([
    lease.lexicon,
    loadChunk(() => import('./loaded-game.ts')),
    loader.openStorages(),
    loader.loadStartScreen().then(() => update({ stage: 'start-screen' })),
    loader.idle(),
  ]);
  signal.throwIfAborted();
  return new LoadedGame({
    ...loader,
    settings: withAlphabet(settings, lexicon.letters),
    lexicon,
    engine: lease.engine,
    storages,
    signal,
  });
}
