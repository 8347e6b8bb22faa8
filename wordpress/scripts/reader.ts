// Gives a logged-in reader's widgets that reader's own history, and syncs it with the site.
import { RestSync, type SyncSettings } from './sync.ts';

/** From includes/reader.php. */
declare const soloGameSite: { id: number; cookie: string; sync: SyncSettings | null };

async function connectWidgets(reader: string): Promise<void> {
  const widgets = document.querySelectorAll('.wp-block-solo-game-game solo-game');
  for (const widget of widgets) {
    widget.setAttribute('storage', `wordpress-${soloGameSite.id}-${reader}`);
  }
  if (!soloGameSite.sync) return;
  const sync = new RestSync(soloGameSite.sync, reader);
  await customElements.whenDefined('solo-game');
  for (const widget of widgets) Object.assign(widget, { sync });
}

const reader = new RegExp(`(?:^|; )${soloGameSite.cookie}=(\\d+)`).exec(document.cookie)?.[1];
if (reader) void connectWidgets(reader);
