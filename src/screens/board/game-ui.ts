import type { CSSResult, TemplateResult } from 'lit';
import type { Letters } from '../../lexicon/alphabets/alphabet.ts';
import type { Move, Outcome, Refusal } from '../../games/move.ts';
import type { Position } from '../../games/position.ts';
import { scoreText, wordsText } from '../../i18n/phrases.ts';
import type { Translate } from '../../i18n/translator.ts';
import type { GameRecord } from '../../records/record.ts';
import type { State } from '../../session/state.ts';
import type { BoardHost } from '../shared/controller.ts';
import type { Guide } from './guide.ts';
import type { ScreenModule } from '../shared/screen.ts';
import type { Mode } from '../../games/mode.ts';
import type { Surface } from './surface.ts';

/** A position to make a move in: the game's own, or one tried again in a review. */
export interface Puzzle<P = Position, O = Outcome> {
  position: P;
  /** The move that led to it. */
  last?: O;
  /** Set in a lesson. */
  guide?: Guide;
  /** The game that it is from, if a move in the making should outlast a reload. */
  record?: GameRecord;
}

/** What the screen puts beside a playable board. */
export interface Surroundings extends Pick<Surface, 'kind' | 'above' | 'overlay' | 'below'> {
  /** A quiet remark under the status. */
  note?: unknown;
  /** Buttons for the bottom row. */
  tools?: unknown;
}

export type PlayMove = (move: Move) => Promise<Outcome | Refusal>;

/** A game's way of taking moves by touch, mouse and keyboard. */
export interface MoveInput<P = Position, O = Outcome> {
  setPuzzle(puzzle: Puzzle<P, O>): void;
  /** `undefined` means that no move scores. */
  showHint(outcome: Outcome | undefined): void;
  render(view: State, surroundings?: Surroundings): TemplateResult;
}

export interface PictureOptions {
  label: string;
  letters: Letters;
  /** The language of the letters. */
  lang?: string;
  /** A move that stands out. */
  move?: Outcome;
  /** A special's words, which get a look of their own. */
  theme?: string[];
  /** Given for a board that is large enough to label its squares. */
  t?: Translate;
}

/** What a game says in its lesson. Steps count from 0, and the one after the last is the end. */
export interface LessonTexts<O = Outcome> {
  /** What there is to learn at a step, which the move `last` led to. */
  remark(t: Translate, step: number, last?: O): string;
  task(t: Translate, step: number, wanted: Outcome): string;
  /** For a legal move that is not the wanted one. */
  explainStray(t: Translate, outcome: Outcome): string;
}

export interface Instructions {
  renderInstructions(host: BoardHost): TemplateResult;
  lessonTexts?: LessonTexts;
}

/** A piece of a screen that a game or a feature adds. */
export interface Section {
  render(view: State): unknown;
}

/** What the start screen needs of a game. */
export interface GameCover {
  styles: CSSResult;
  /** One line on the game; `language` is the dictionary's, as an adjective. */
  intro(t: Translate, language: string, mode?: Mode): string;
  /** The name of a mode that is a game of its own to the reader. */
  title?(t: Translate, mode: Mode): string | undefined;
  /** A small picture that stands for it. */
  emblem?(t: Translate): TemplateResult;
  /** Set if its solver has `loadLesson`, and its instructions have `lessonTexts`. */
  hasLesson?: boolean;
}

/** What the other screens need of it. */
export interface GameUi<P = Position, O = Outcome> {
  /** Added to those of its cover. */
  styles?: CSSResult;
  /** The input stops listening when `signal` is aborted. */
  createInput(
    host: BoardHost,
    puzzle: Puzzle<P, O>,
    play: PlayMove,
    signal: AbortSignal,
  ): MoveInput<P, O>;
  /** A board to look at. */
  picture(position: P, options: PictureOptions): TemplateResult;
  /** Starts the animations of a move that has just been rendered. */
  animate?(root: ShadowRoot, outcome: O): void;
  /** The name of a move that is not told by its words, such as an exchange. */
  nameMove?(t: Translate, outcome: O): string | undefined;
  /** What a screen reader hears of a move, besides its words and points. */
  narrateMove?(t: Translate, outcome: O, after: P): string;
  /** A rule that this move is the game's first to show, for a screen reader to hear last. */
  explainMove?(t: Translate, outcome: O, after: P): string;
  /** What the player holds besides the board, such as a rack. */
  describeHand?(t: Translate, position: P): string;
  /** Shows the move that ended a game, before its result. It calls `done` when the reader goes on. */
  finale?(
    host: BoardHost,
    record: GameRecord,
    done: () => void,
  ): Pick<MoveInput, 'render'> | undefined;
  /** The game's own section of its result, under the buttons. */
  resultSection?(host: BoardHost, record: GameRecord): Section | undefined;
  /** Lines for a shared result, which must give no word away. */
  shareLines?(position: P, record: GameRecord): string[];
  /** Set if the engine, not the player, picks the words that a move scores. */
  picksWords?: boolean;
  /** The score that cannot be beaten, if there is one. */
  perfectScore?: number;
  /** The game's own part of the instructions. */
  instructions?(): Promise<Instructions>;
  /** A screen of what the player may look up during play. */
  reference?(): Promise<ScreenModule>;
}

/** A move in a few words, for lists and status lines. */
export const moveText = (ui: GameUi, t: Translate, outcome: Outcome): string =>
  ui.nameMove?.(t, outcome) ?? scoreText(t, outcome);

/** A move by its words alone, for where its points are told apart. */
export const moveName = (ui: GameUi, t: Translate, outcome: Outcome): string =>
  ui.nameMove?.(t, outcome) ?? (wordsText(outcome.words, ', ') || t('noWord'));
