// What the store needs once a game is wanted, and not before.
import { History } from '../storage/history.ts';
import { openArchive } from '../storage/database.ts';

export { randomId } from '../common/random-id.ts';
export { Lobby } from './lobby.ts';
export { openSpecials } from './special-days.ts';

export const createHistory = (onError: (error: unknown) => void): History =>
  new History({ open: openArchive, now: () => Date.now(), onError });
