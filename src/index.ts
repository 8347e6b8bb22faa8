// The entry for bundlers.
import { bundledLexiconUrls, LEXICON_NAMES } from 'built:lexicons';
import { loadWorkerScript } from 'built:workers';
import { register } from './elements/register.ts';
import type { SoloBoard } from './elements/solo-board.ts';
import type { SoloCard } from './elements/solo-card.ts';
import type { SoloClock } from './elements/solo-clock.ts';
import type { SoloGame } from './elements/solo-game.ts';
import type { SoloScoreboard } from './elements/solo-scoreboard.ts';
import type { SoloEventDetails } from './session/events.ts';
import { assets } from './platform/assets.ts';

export { SoloBoard } from './elements/solo-board.ts';
export { SoloCard } from './elements/solo-card.ts';
export { SoloClock } from './elements/solo-clock.ts';
export { SoloGame, type Snapshot } from './elements/solo-game.ts';
export { SoloScoreboard } from './elements/solo-scoreboard.ts';
export type { DailyStatus } from './session/daily-watcher.ts';
export type { SyncHost } from './storage/sync/host.ts';
export type { MessageKey } from './i18n/keys.ts';
export type { Messages } from './i18n/translator.ts';
export type {
  EndDetail,
  ErrorDetail,
  GameDetail,
  LockedDetail,
  ReadyDetail,
  ReportDetail,
  ScoreDetail,
  ScreenDetail,
  StartDetail,
  ShareDetail,
  SoloEventDetails,
  UndoDetail,
} from './session/events.ts';
export type { Move, Refusal, Word } from './games/move.ts';
export type { GameRecord, Turn } from './records/record.ts';

export type SoloEventMap = {
  [Type in keyof SoloEventDetails]: CustomEvent<SoloEventDetails[Type]>;
};

declare global {
  interface HTMLElementTagNameMap {
    'solo-game': SoloGame;
    'solo-board': SoloBoard;
    'solo-clock': SoloClock;
    'solo-scoreboard': SoloScoreboard;
    'solo-card': SoloCard;
  }
  // The events bubble, so any element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends SoloEventMap {}
}

assets.lexiconNames = LEXICON_NAMES;
assets.lexiconUrl = (file) => bundledLexiconUrls()[file].href;
assets.loadWorkerScript = loadWorkerScript;
register();
