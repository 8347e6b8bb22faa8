import type { Letters } from '../../../alphabets/alphabet.ts';
import { refusalText, scoreText } from '../../../i18n/phrases.ts';
import { lettersInPlay } from '../../../store/state.ts';
import { Controller, type Host } from '../../../ui/controller.ts';
import type { PlayMove, Puzzle } from '../../../ui/game-ui.ts';
import { cellElement } from '../../../ui/grid.ts';
import type { CellLetter, Outcome, Refusal } from '../../move.ts';
import { shuffled } from '../../random.ts';
import { MAX_EXCHANGES, SIDE, STAR, tileOf } from '../layout.ts';
import * as hands from './hand.ts';
import type { Hand, HandTile } from './hand.ts';
import { rackText, squareName, tileText } from './labels.ts';

/** Under this width a square is too small for a finger. */
const FINGER_PX = 32;

export interface DraftState extends Puzzle {
  hand: Hand;
  cursor: number;
  /** Which way typing runs. */
  down: boolean;
  /** The id of the tile that the next tap on a square will put there. */
  picked?: number;
  /** The ids of the tiles chosen so far, while exchanging. */
  exchanging?: number[];
  /** The engine's answer for the tiles as they lie now. */
  preview?: Outcome | Refusal;
  notice?: string;
  zoomed: boolean;
}

const NOTHING_PENDING = {
  picked: undefined,
  exchanging: undefined,
  preview: undefined,
  notice: undefined,
};

/** A tile play in the making: what every way of placing tiles does to it, and its preview. */
export class Draft extends Controller<DraftState> {
  readonly letters: Letters = lettersInPlay(this.host.view);
  #play: PlayMove;
  #playing = false;

  constructor(host: Host, puzzle: Puzzle, play: PlayMove) {
    const hand = hands.refill([], puzzle.position.rack);
    super(host, { ...puzzle, hand, cursor: STAR, down: false, zoomed: false });
    this.#play = play;
  }

  get placement(): CellLetter[] {
    return hands.placementOf(this.state.hand);
  }

  get pickedTile(): HandTile | undefined {
    return this.state.hand.find(({ id }) => id === this.state.picked);
  }

  get previewText(): string {
    const { preview } = this.state;
    const { t } = this.host.view;
    if (!preview) return '';
    return 'refused' in preview ? refusalText(t, preview) : scoreText(t, preview);
  }

  setPuzzle({ position, last }: Puzzle): void {
    const hand = hands.refill(this.state.hand, position.rack);
    this.setState({ ...NOTHING_PENDING, position, last, hand, zoomed: false });
  }

  isOpen(cell: number): boolean {
    return this.state.position.board[cell] === '.';
  }

  /** The next open square from `cell` in the cursor's direction, or back against it. */
  openSquareFrom(cell: number, sign = 1): number | undefined {
    const { down, position } = this.state;
    const next = cell + sign * (down ? SIDE : 1);
    const sameLine = down || Math.floor(next / SIDE) === Math.floor(cell / SIDE);
    if (!sameLine || !position.board[next]) return undefined;
    return this.isOpen(next) ? next : this.openSquareFrom(next, sign);
  }

  pick(tile: HandTile | undefined): void {
    const { t } = this.host.view;
    this.setState({ picked: tile?.id });
    this.host.announce(tile ? t('picked', tileText(t, tile.letter, this.letters)) : t('unpicked'));
  }

  put(tile: HandTile, cell: number, byTouch?: boolean): void {
    const hand = hands.place(this.state.hand, tile.id, cell);
    this.#lay(hand, `${tile.tile} ${squareName(cell)}.`);
    const width = cellElement(this.host.renderRoot, cell)?.offsetWidth ?? 0;
    if (byTouch && width < FINGER_PX) void this.zoom(true, cell);
  }

  /** Places a letter as the engine spells it. False if the rack lacks its tile. */
  putLetter(laid: CellLetter): boolean {
    const hand = this.#withLetter(this.state.hand, laid);
    const name = tileText(this.host.view.t, laid.letter, this.letters);
    if (hand) this.#lay(hand, `${name}, ${squareName(laid.cell)}.`);
    return !!hand;
  }

  takeBack(tile: HandTile): void {
    const done = `${this.host.view.t('recall')} ${tile.tile}.`;
    this.#lay(hands.takeBack(this.state.hand, tile.id), done);
  }

  recall(): void {
    this.#lay(hands.recall(this.state.hand), `${this.host.view.t('recall')}.`);
  }

  showHint(outcome: Outcome | undefined): void {
    const { t } = this.host.view;
    let hand = hands.recall(this.state.hand);
    for (const laid of outcome?.changes ?? []) hand = this.#withLetter(hand, laid) ?? hand;
    this.#lay(hand, outcome ? `${t('hint')}:` : t('noHint'));
    if (!outcome) this.setState({ notice: t('noHint') });
  }

  notify(notice: string): void {
    this.setState({ notice });
    this.host.announce(notice);
  }

  moveToSlot(tile: HandTile, slot: number): void {
    this.#reorder(hands.moveToSlot(this.state.hand, tile.id, slot));
  }

  shuffle(): void {
    this.#reorder(shuffled(this.state.hand, (bound) => Math.floor(Math.random() * bound)));
  }

  beginExchange(): void {
    const { hand, position } = this.state;
    this.setState({ ...NOTHING_PENDING, hand: hands.recall(hand), exchanging: [] });
    this.notify(this.host.view.t('chooseTiles', MAX_EXCHANGES - position.exchanges));
    void this.focusAfterUpdate('[data-slot]');
  }

  toggleForExchange({ id }: HandTile): void {
    const chosen = this.state.exchanging ?? [];
    const others = chosen.filter((other) => other !== id);
    this.setState({ exchanging: chosen.includes(id) ? others : [...others, id] });
  }

  /** Drops the picked tile, or leaves the exchange. */
  unpick(): void {
    this.#lay(this.state.hand, this.host.view.t('unpicked'));
  }

  async zoom(
    zoomed: boolean,
    centre = this.placement[0]?.cell ?? this.state.cursor,
  ): Promise<void> {
    this.setState({ zoomed });
    await this.host.updateComplete;
    const viewport = this.host.renderRoot.querySelector('.zoomed');
    if (!viewport) return;
    const { clientWidth, scrollWidth } = viewport;
    const centred = (index: number): number =>
      (scrollWidth * (index + 0.5)) / SIDE - clientWidth / 2;
    viewport.scrollTo(centred(centre % SIDE), centred(Math.floor(centre / SIDE)));
  }

  /** Plays the tiles as they lie, or exchanges the chosen ones. */
  commit(): void {
    if (!this.#playing && !hands.unnamedBlank(this.state.hand)) this.attempt(this.#commit());
  }

  async #commit(): Promise<void> {
    const { placement } = this;
    const { hand, exchanging } = this.state;
    const chosen = hand.filter(({ id }) => exchanging?.includes(id));
    const exchange = chosen.map(({ tile }) => tile).join('');
    if (!exchange && !placement.length) return;
    this.#playing = true;
    try {
      const result = await this.#play(exchange ? { exchange } : { placement });
      if ('refused' in result) this.#showPreview(placement, result);
    } finally {
      this.#playing = false;
    }
  }

  #withLetter(hand: Hand, { cell, letter }: CellLetter): Hand | undefined {
    const wanted = tileOf(letter, this.letters);
    const found = hand.find((each) => each.tile === wanted && (each.cell ?? cell) === cell);
    return found && hands.place(hand, found.id, cell, letter);
  }

  #reorder(hand: Hand): void {
    this.setState({ hand });
    this.host.announce(rackText(this.host.view.t, hand.map(({ tile }) => tile).join('')));
  }

  /** Takes a new layout of the tiles, and tells what was `done` together with its preview. */
  #lay(hand: Hand, done: string): void {
    this.setState({ ...NOTHING_PENDING, hand });
    const { placement } = this;
    const needsLetter = hands.unnamedBlank(hand);
    if (needsLetter) void this.focusAfterUpdate('.alphabet button');
    if (needsLetter || !placement.length) return this.host.announce(done);
    const judging = this.host.store.ask('judge', [this.state.position, { placement }]);
    this.attempt(judging.then((preview) => this.#showPreview(placement, preview, done)));
  }

  /** An answer for tiles that have since been moved is dropped. */
  #showPreview(placement: CellLetter[], preview: Outcome | Refusal, done = ''): void {
    if (JSON.stringify(placement) !== JSON.stringify(this.placement)) return;
    this.setState({ preview });
    this.host.announce(`${done} ${this.previewText}`);
  }
}
