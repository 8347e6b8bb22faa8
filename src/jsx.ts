// Teaches React's JSX the tags. It holds types only.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { GameName } from './games/move.ts';
import type {
  SoloBoard,
  SoloCard,
  SoloClock,
  SoloEventMap,
  SoloGame,
  SoloScoreboard,
} from './index.ts';

type Props<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element>;

/** React 19 listens for whatever follows `on`, spelled exactly as it stands. */
type Listeners = {
  [Type in keyof SoloEventMap as `on${Type}`]?: (event: SoloEventMap[Type]) => void;
};

type Settings = Pick<
  SoloGame,
  | 'lexicon'
  | 'seed'
  | 'daily'
  | 'series'
  | 'specials'
  | 'view'
  | 'archive'
  | 'spoilers'
  | 'reports'
  | 'sync'
  | 'letters'
  | 'target'
  | 'racks'
  | 'scores'
  | 'player'
  | 'muted'
  | 'storage'
  | 'messages'
>;

/** Names with a hyphen are spelled as attributes, the one form that survives server rendering. */
export interface SoloGameProps extends Props<SoloGame>, Settings, Listeners {
  game?: GameName;
  theme?: 'light' | 'dark' | 'auto' | 'page';
  'definition-url'?: string;
  'time-limit'?: SoloGame['timeLimit'];
  'time-zone'?: string;
  'worker-url'?: string;
}

export interface SoloCardProps
  extends
    Props<SoloCard>,
    Pick<SoloCard, 'href' | 'racks' | 'lexicon' | 'series' | 'storage'>,
    Pick<SoloGameProps, 'game' | 'theme' | 'time-zone' | 'onsolo-error'> {}

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace JSX {
    interface IntrinsicElements {
      'solo-game': SoloGameProps;
      'solo-board': Props<SoloBoard>;
      'solo-clock': Props<SoloClock>;
      'solo-scoreboard': Props<SoloScoreboard>;
      'solo-card': SoloCardProps;
    }
  }
}
