import { css, html, nothing, type TemplateResult } from 'lit';
import type { LexiconInfo } from '../../engine/calls.ts';
import { TOP_RANK, type Ranks } from '../../games/rank.ts';
import type { Translate } from '../../i18n/translator.ts';
import { parStartOf } from '../../records/positions.ts';
import { rankOfRecord } from '../../records/rank.ts';
import type { GameRecord } from '../../records/record.ts';
import type { State } from '../../session/state.ts';
import { Controller, type Host } from './controller.ts';
import { canJudge } from './can-judge.ts';
import { joined } from '../../i18n/phrases.ts';

/** Where a score stands among the ranks of its deal. */
export interface Placing extends Ranks {
  score: number;
  rank: number;
}

export const rankName = (t: Translate, rank: number): string => t('ranks').split(',')[rank];

/** What the next rank takes, or the name of the highest. */
export const nextRankText = (t: Translate, { score, rank, thresholds }: Placing): string =>
  rank === TOP_RANK
    ? rankName(t, rank)
    : t('toNextRank', thresholds[rank + 1] - score, rankName(t, rank + 1));

/** The rank, and what the next one takes. */
export const placingText = (t: Translate, placing: Placing): string =>
  joined(rankName(t, placing.rank), placing.rank < TOP_RANK && nextRankText(t, placing));

/** One step for each rank above the lowest, filled as far as the score has come. */
export function renderRankBar(t: Translate, placing?: Placing): TemplateResult | typeof nothing {
  if (!placing) return nothing;
  const { score, rank, thresholds } = placing;
  const steps = thresholds.slice(1).map((least, below) => {
    const from = thresholds[below];
    const filled = rank > below ? 1 : Math.max(0, score - from) / (least - from || 1);
    return html`<i .style=${`--_filled:${100 * filled}%`}></i>`;
  });
  const name = rankName(t, rank);
  const label = rank === TOP_RANK ? name : `${name}. ${nextRankText(t, placing)}`;
  return html`<div class="ranks" role="img" aria-label=${t('rankIs', label)}>${steps}</div>`;
}

/** The ranks of the last deal that was asked about, by the mode that they are for. */
const known = new WeakMap<LexiconInfo, { deal: string; ranks: Map<string, Ranks> }>();

const modeKey = ({ limitMs, racks }: GameRecord): string => `${limitMs} ${racks}`;

const placingAmong = (ranks: Ranks, record: GameRecord): Placing => ({
  ...ranks,
  score: record.score,
  rank: rankOfRecord(record, ranks),
});

/** The placing of the game on show, if the engine has already been asked for it. */
export function knownPlacing({ lexicon, record }: State): Placing | undefined {
  const last = lexicon && known.get(lexicon);
  if (!record || record.target || last?.deal !== record.deal.id) return undefined;
  const ranks = last.ranks.get(modeKey(record));
  return ranks && placingAmong(ranks, record);
}

/** Asks the engine where a game stands. A race has no rank, nor has another dictionary's game. */
export class Ranking extends Controller<{ placing?: Placing }> {
  #record?: GameRecord;

  constructor(host: Host) {
    super(host, {});
  }

  async follow(record: GameRecord): Promise<void> {
    this.#record = record;
    if (record.target || !canJudge(this.host.store, record)) return;
    const placing =
      knownPlacing({ ...this.host.view, record }) ?? placingAmong(await this.#ask(record), record);
    // The widget may have gone on to another deal, and be without a dictionary for a moment.
    if (record !== this.#record || !canJudge(this.host.store, record)) return;
    this.setState({ placing });
  }

  async #ask(record: GameRecord): Promise<Ranks> {
    const { store } = this.host;
    const lexicon = store.state.lexicon as LexiconInfo;
    const deal = record.deal.id;
    const ranks = await store.ask('ranks', [parStartOf(record), record.limitMs]);
    if (known.get(lexicon)?.deal !== deal) known.set(lexicon, { deal, ranks: new Map() });
    known.get(lexicon)?.ranks.set(modeKey(record), ranks);
    return ranks;
  }
}

export const rankStyles = css`
  .ranks {
    display: flex;
    gap: 3px;
    height: 3px;
    forced-color-adjust: none;
  }
  /* During play it lies in the gap above the board, and so takes no height. */
  .board > .ranks {
    position: absolute;
    inset: -5px 0 auto;
  }
  .ranks i {
    flex: 1;
    border-radius: 3px;
    background: var(--_line);
  }
  /* Scaled, so that it grows without a repaint on every frame. */
  .ranks i::before {
    content: '';
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--_strong);
    scale: var(--_filled) 1;
    transform-origin: 0;
  }
  @media (prefers-reduced-motion: no-preference) {
    .ranks i::before {
      transition: scale 0.4s;
    }
  }
`;
