import { calendarOf } from '../calendar/dates.ts';
import type { Engine, LexiconInfo } from '../engine/calls.ts';
import type { SoloEventDetails } from '../session/events.ts';
import { Failure } from '../errors/failure.ts';
import type { Turn } from '../records/record.ts';
import { challengeInAddress } from '../platform/links.ts';
import { randomId } from '../platform/random-id.ts';
import { leaseEngine, type EngineLease } from '../platform/shared-engine.ts';
import type { History } from '../history/history.ts';
import { Lobby } from '../session/lobby.ts';
import {
  checkAlphabet,
  readSettings,
  type Attributes,
  type Settings,
} from '../session/settings.ts';

export interface LoaderHost {
  emit(type: keyof SoloEventDetails, detail: object): boolean;
  /** Sends `solo-error`. */
  report(error: unknown): unknown;
  onChange(turn?: Turn): void;
}

/** Takes one set of attributes from being read to being playable. A change makes a new one. */
export class GameLoader {
  settings?: Settings;
  progress = 0;
  /** Why the game cannot start; or, with a lobby, why a link was turned down. */
  failure?: unknown;
  lexicon?: LexiconInfo;
  lobby?: Lobby;
  dateAt = calendarOf();
  #host?: LoaderHost;
  #lease?: EngineLease;
  #loaded?: Promise<void>;

  constructor(attributes: Attributes, host: LoaderHost) {
    this.#host = host;
    try {
      this.settings = readSettings(attributes);
      this.dateAt = calendarOf(this.settings.timeZone);
    } catch (error) {
      this.#loaded = Promise.resolve().then(() => this.#fail(error));
    }
  }

  get engine(): Engine {
    return this.#lease?.engine as Engine;
  }

  /** Settles when there is a `lobby` or a `failure`. */
  load(history: History): Promise<void> {
    return (this.#loaded ??= this.#load(history).catch((error) => this.#fail(error)));
  }

  /** Offers the challenge in the page's address, if there is one. A game in progress goes first. */
  async followLink(lobby = this.lobby): Promise<void> {
    const code = challengeInAddress();
    if (!lobby || code === undefined) return;
    this.failure = undefined;
    await lobby.invite(code).catch((error) => {
      lobby.session.show();
      this.#fail(error);
    });
  }

  dispose(): void {
    this.#host = undefined;
    this.#lease?.release();
  }

  async #load(history: History): Promise<void> {
    const settings = this.settings as Settings;
    const { game } = settings;
    const { emit } = this.#host as LoaderHost;
    this.#lease = leaseEngine(settings, (done) => {
      this.progress = done;
      this.#host?.onChange();
    });
    const lexicon = await this.#lease.lexicon;
    if (!this.#host) return;
    checkAlphabet(settings, lexicon);
    this.lexicon = lexicon;
    // A move that was under way when the attributes changed still tells the page of its score.
    const tell = (type: keyof SoloEventDetails, detail: object): boolean =>
      emit(type, { game, deal: lobby.session.record?.deal.id, ...detail });
    const lobby: Lobby = new Lobby(
      {
        game,
        lexicon,
        engine: this.engine,
        history,
        clocks: { wall: () => Date.now(), steady: () => performance.now() },
        dateAt: this.dateAt,
        newId: randomId,
        emit: tell,
        onChange: (turn) => {
          // A link's fault has been seen by the time a game is on.
          if (this.lobby?.session.playing) this.failure = undefined;
          this.#host?.onChange(turn);
        },
      },
      settings,
    );
    await this.followLink(lobby);
    await lobby.restore();
    if (!this.#host) return;
    this.lobby = lobby;
    this.#host.onChange();
    tell('solo-ready', {});
  }

  #fail(error: unknown): void {
    this.failure = error;
    this.#host?.report(error);
    this.#host?.onChange();
  }
}

export const asFailure = (error: unknown): Failure =>
  error instanceof Failure ? error : new Failure('unexpected', (error as Error)?.message);
