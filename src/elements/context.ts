import { createContext } from '@lit/context';
import type { State } from '../session/state.ts';
import type { Store } from '../session/store.ts';

/** What a `<solo-game>` offers the board, clock and scoreboard inside it. */
export interface Widget {
  store: Store;
  /** The box around the whole widget. */
  findFrame(): HTMLElement;
  /** Tells a screen reader. */
  announce(text: string): void;
  /** Whether the keyboard is in any of the four elements. */
  hasFocus(): boolean;
  addChild(child: Element): void;
  removeChild(child: Element): void;
}

export const widgetContext = createContext<Widget>(Symbol('widget'));
export const stateContext = createContext<State>(Symbol('state'));
