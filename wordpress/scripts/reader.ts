// Gives the page's games and cards the history of whoever is logged in, and syncs it with the site.
import { copySharedStorage } from './shared-storage.ts';
import { RestSync, type SyncSettings } from './sync.ts';

/** From includes/reader.php. */
declare const soloGameSite: {
  id: number;
  /** "/staging", or "" at the root. */
  folder?: string;
  /** If the site's readers once shared a storage with those of the site above: until when, in ms. */
  sharedUntil?: number;
  cookie: string;
  sync: SyncSettings | null;
};

const CHECK_MS = 1000;

const { id, folder = '', sharedUntil, cookie, sync } = soloGameSite;
let reader: string | undefined;

function connect(storage?: string, host?: RestSync): void {
  for (const element of document.querySelectorAll(
    '.wp-block-solo-game-game solo-game, .wp-block-solo-game-card solo-card',
  )) {
    if (storage) element.setAttribute('storage', storage);
    else element.removeAttribute('storage');
    Object.assign(element, { sync: host });
  }
}

async function followReader(): Promise<void> {
  const present = new RegExp(`(?:^|; )${cookie}=(\\d+)`).exec(document.cookie)?.[1];
  if (present === reader) return;
  reader = present;
  if (!present) return connect();
  const storage = `wordpress-${id}-${present}`;
  if (sharedUntil) {
    connect('none');
    await copySharedStorage(storage, storage + folder, sharedUntil).catch(console.warn);
    if (present !== reader) return;
  }
  connect(storage + folder, sync ? new RestSync(sync, present) : undefined);
}

void followReader();
// A page outlives a login: behind Back, in another tab, or in a window beside the one that logs out.
for (const type of ['pageshow', 'visibilitychange', 'focus']) addEventListener(type, followReader);
setInterval(followReader, CHECK_MS);
