// What the store needs once a game is wanted, and not before.
import { History } from '../history/history.ts';
import { openArchive } from '../platform/database.ts';

export { randomId } from '../platform/random-id.ts';
export { Lobby } from '../session/lobby.ts';
export { openSpecials } from './special-days.ts';

export const createHistory = (onError: (error: unknown) => void): History =>
  new History({ open: openArchive, now: () => Date.now(), onError });
