import { SoloBoard } from './solo-board.ts';
import { SoloCard } from './solo-card.ts';
import { SoloClock } from './solo-clock.ts';
import { SoloGame } from './solo-game.ts';
import { SoloScoreboard } from './solo-scoreboard.ts';

/** Defines the elements, where there is a page and no other copy has. */
export function register(): void {
  if (typeof document === 'undefined' || customElements.get('solo-game')) return;
  // The game comes first, so that children find it when they ask for its view.
  customElements.define('solo-game', SoloGame);
  customElements.define('solo-board', SoloBoard);
  customElements.define('solo-clock', SoloClock);
  customElements.define('solo-scoreboard', SoloScoreboard);
  customElements.define('solo-card', SoloCard);
}
