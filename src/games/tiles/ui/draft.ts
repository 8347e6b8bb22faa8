import { toLetters, type Letters } from '../../../lexicon/alphabets/alphabet.ts';
import { refusalText, scoreText } from '../../../i18n/phrases.ts';
import { lettersInPlay } from '../../../session/state.ts';
import { Controller, type BoardHost } from '../../../screens/shared/controller.ts';
import type { PlayMove, Puzzle } from '../../../screens/board/game-ui.ts';
import { cellElement } from '../../../screens/board/grid.ts';
import { isShown } from '../../../screens/board/guide.ts';
import type { CellLetter, Outcome, Refusal, TileMove } from '../../move.ts';
import { shuffled } from '../../random.ts';
import { MAX_EXCHANGES, RACK_SIZE, SIDE, STAR, tileOf } from '../layout.ts';
import * as hands from './hand.ts';
import type { Hand, HandTile } from './hand.ts';
import { rackText, squareName, tileText } from './labels.ts';
import { restoreHand, saveHand } from './saved-hand.ts';
import { Zoom } from './zoom.ts';
import type { TilePosition } from '../types.ts';

export interface DraftState extends Puzzle<TilePosition> {
  hand: Hand;
  cursor: number;
  /** Which way typing runs. */
  down: boolean;
  /** The id of the tile that the next tap on a square will put there. */
  picked?: number;
  /** The ids of the tiles chosen so far, while exchanging. */
  exchanging?: number[];
  /** In racks: Pass was pressed, and waits to be confirmed. */
  passing?: boolean;
  /** The engine's answer for the tiles as they lie now. */
  preview?: Outcome | Refusal;
  notice?: string;
  /** Play was pressed, and the tiles as they lie were refused. */
  refused?: boolean;
  /** The slot of the rack that Tab goes to. */
  rackCursor: number;
}

const NOTHING_PENDING = {
  picked: undefined,
  exchanging: undefined,
  passing: false,
  preview: undefined,
  notice: undefined,
  refused: false,
};

/** In a lesson, typing starts on the first marked square, and runs along the others. */
function aimOf({ guide }: Puzzle<TilePosition>): Partial<DraftState> {
  const [cursor, second] = guide?.marked ?? [];
  return cursor ? { cursor, down: (second - cursor) % SIDE === 0 } : {};
}

/** A tile play in the making: what every way of placing tiles does to it, and its preview. */
export class Draft extends Controller<DraftState, BoardHost> {
  readonly letters: Letters = lettersInPlay(this.host.view);
  readonly zoom = new Zoom(this.host);
  #play: PlayMove;
  #playing = false;

  constructor(host: BoardHost, puzzle: Puzzle<TilePosition>, play: PlayMove) {
    const hand = restoreHand(host, puzzle);
    super(host, { ...puzzle, hand, cursor: STAR, down: false, rackCursor: 0, ...aimOf(puzzle) });
    this.#play = play;
    this.#askForPreview('');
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

  /** Says which letters the blanks stand for, so that none is spent unseen. */
  get blankText(): string {
    const named = this.state.hand.filter(({ tile, letter }) => tile !== letter);
    const letters = named.map(({ letter }) => toLetters(letter, this.letters)).join(', ');
    return letters && this.host.view.t('blankAs', letters);
  }

  setPuzzle(puzzle: Puzzle<TilePosition>): void {
    const hand = hands.refill(this.state.hand, puzzle.position.rack);
    this.setState({ ...NOTHING_PENDING, ...puzzle, hand, rackCursor: 0, ...aimOf(puzzle) });
    this.zoom.setState({ zoomed: false });
    // The store is still telling of the move, and takes no command until it has.
    queueMicrotask(() => saveHand(this.host, this.state, this.state.hand));
  }

  isOpen(cell: number): boolean {
    return this.state.position.board[cell] === '.';
  }

  /** The square after `cell` in the cursor's direction, or before it; undefined past the edge. */
  neighbour(cell: number, sign = 1): number | undefined {
    const { down, position, guide } = this.state;
    const next = cell + sign * (down ? SIDE : 1);
    const sameLine = down || Math.floor(next / SIDE) === Math.floor(cell / SIDE);
    return sameLine && position.board[next] && isShown(guide, next) ? next : undefined;
  }

  /** What lies on a square, played or not; `.` if nothing does. */
  letterAt(cell: number): string {
    return hands.tileAt(this.state.hand, cell)?.letter ?? this.state.position.board[cell];
  }

  /** Puts the cursor and the focus on a square, so that typing goes on from there. */
  moveTo(cursor = this.state.cursor, options?: FocusOptions): void {
    this.setState({ cursor });
    cellElement(this.host.renderRoot, cursor)?.focus(options);
  }

  pick(tile: HandTile | undefined): void {
    const { t } = this.host.view;
    this.setState({ picked: tile?.id });
    this.host.announce(tile ? t('picked', tileText(t, tile.letter, this.letters)) : t('unpicked'));
  }

  /** Lays a tile that was tapped or dragged. Typing then goes on after it, the way the tiles run. */
  put(tile: HandTile, cell: number, byTouch?: boolean): void {
    this.#lay(hands.place(this.state.hand, tile.id, cell), `${tile.tile} ${squareName(cell)}.`);
    const [first, second] = this.placement;
    if (second) this.setState({ down: (second.cell - first.cell) % SIDE === 0 });
    const next = byTouch ? cell : (this.neighbour(cell) ?? cell);
    this.moveTo(next, { preventScroll: true });
    if (byTouch && !this.state.guide) this.zoom.fitFinger(cell, this.placement);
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

  /** Why no exchange is allowed now, if none is. */
  get exchangeFault(): string | undefined {
    const { t } = this.host.view;
    const { exchanges, bag } = this.state.position;
    if (exchanges >= MAX_EXCHANGES) return t('exchangesUsed');
    return bag.length < RACK_SIZE ? t('bagTooSmall') : undefined;
  }

  beginExchange(): void {
    const { hand, position } = this.state;
    if (this.exchangeFault) return this.notify(this.exchangeFault);
    this.#lay(hands.recall(hand), '');
    this.setState({ exchanging: [] });
    this.notify(this.host.view.t('chooseTiles', MAX_EXCHANGES - position.exchanges));
    void this.focusAfterUpdate('[data-slot]');
  }

  beginPass(): void {
    this.setState({ passing: true, picked: undefined });
    this.notify(this.host.view.t('askPass'));
    void this.focusAfterUpdate('.below .even button');
  }

  pass(): void {
    this.attempt(this.#submit({ pass: true }));
  }

  toggleForExchange({ id }: HandTile): void {
    const chosen = this.state.exchanging ?? [];
    const others = chosen.filter((other) => other !== id);
    this.setState({ exchanging: chosen.includes(id) ? others : [...others, id] });
  }

  /** Drops the picked tile, or leaves the exchange or the pass. */
  unpick(): void {
    this.#lay(this.state.hand, this.host.view.t('unpicked'));
  }

  /** Plays the tiles as they lie, or exchanges the chosen ones. */
  commit(): void {
    const { placement } = this;
    const { hand, exchanging } = this.state;
    const chosen = hand.filter(({ id }) => exchanging?.includes(id));
    const exchange = chosen.map(({ tile }) => tile).join('');
    if (hands.unnamedBlank(hand) || (!exchange && !placement.length)) return;
    this.attempt(this.#submit(exchange ? { exchange } : { placement }));
  }

  async #submit(move: TileMove): Promise<void> {
    const { placement } = this;
    if (this.#playing) return;
    this.#playing = true;
    try {
      const result = await this.#play(move);
      if ('refused' in result) this.#showPreview(placement, result, '', true);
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
    saveHand(this.host, this.state, hand);
    this.host.announce(rackText(this.host.view.t, hand.map(({ tile }) => tile).join('')));
  }

  /** Takes a new layout of the tiles, and tells what was `done` together with its preview. */
  #lay(hand: Hand, done: string): void {
    this.setState({ ...NOTHING_PENDING, hand });
    saveHand(this.host, this.state, hand);
    this.#askForPreview(done);
  }

  #askForPreview(done: string): void {
    const { placement } = this;
    const needsLetter = hands.unnamedBlank(this.state.hand);
    if (needsLetter && done) void this.focusAfterUpdate('.alphabet button');
    if (needsLetter || !placement.length) return this.host.announce(done);
    const judging = this.host.store.ask('judge', [this.state.position, { placement }]);
    const previewing = judging.then((judged) => ('refused' in judged ? judged : judged.outcome));
    this.attempt(previewing.then((preview) => this.#showPreview(placement, preview, done)));
  }

  /** An answer for tiles that have since been moved is dropped. */
  #showPreview(
    placement: CellLetter[],
    preview: Outcome | Refusal,
    done: string,
    refused = false,
  ): void {
    if (JSON.stringify(placement) !== JSON.stringify(this.placement)) return;
    this.setState(refused ? { preview, refused, notice: undefined } : { preview });
    this.host.announce(`${done} ${this.previewText}`);
  }
}
