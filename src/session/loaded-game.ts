// This file, and all that it imports, is loaded only when a game is wanted.
import { calendarOf, isArchived } from '../common/dates.ts';
import { asFailure, Failure } from '../common/failure.ts';
import { waitAtMost } from '../common/queue.ts';
import { isSameMode } from '../games/mode.ts';
import { loadChunk } from '../platform/load-chunk.ts';
import type { Deal, GameRecord, NewGame } from '../records/record.ts';
import { noteLexicon } from '../storage/lexicon-names.ts';
import { FINISHED, isPlayed } from '../storage/tags.ts';
import type { GameContext } from './context.ts';
import { makeDeal, markSeen } from './deal.ts';
import { ifKnown } from './ending.ts';
import type { Facts } from './facts.ts';
import { answers, dailyOrder, nextOrder } from './lobby.ts';
import { readHistory } from './read-history.ts';
import type { Scores } from './scores.ts';
import { Session } from './session.ts';
import type { Specials } from './specials.ts';

/** How long the start screen waits for the specials. Start itself waits longer. */
const SPECIALS_WAIT_MS = 3000;

/** The commands of a widget whose dictionary has arrived. What they change goes to the store. */
export class LoadedGame {
  readonly context: GameContext;
  readonly session: Session;
  #specials?: Specials;
  #scores?: Scores;
  #reads = { begun: 0, used: 0 };
  #restoring: 'no' | 'yes' | 'again' = 'no';

  constructor(given: Omit<GameContext, 'dateAt' | 'repository'>) {
    const dateAt = calendarOf(given.settings.timeZone);
    this.context = {
      ...given,
      repository: given.storages.current.repository,
      dateAt: (time = given.clocks.wall()) => dateAt(time),
    };
    this.session = new Session(this.context);
  }

  /** Takes up the page's link and any stored game. From then on it follows the storage. */
  async open(): Promise<void> {
    const { context } = this;
    const { settings, storages, repository, signal } = context;
    const scores = settings.scores && ifKnown(loadChunk(() => import('./scores.ts')));
    await storages.adoptHomeless();
    void noteLexicon(storages.current.preferences, settings.lexicon, context.lexicon);
    if (settings.specials) await waitAtMost(SPECIALS_WAIT_MS, this.#refreshSpecials());
    await this.#invite();
    signal.throwIfAborted();
    repository.subscribe((change) => {
      if (change === 'games') void this.#restoreSoon();
      else if (change === 'status') context.update({ storage: storages.status });
    }, signal);
    await this.#restore();
    const { Scores } = (await scores) || {};
    if (Scores && !signal.aborted) this.#scores = new Scores(context);
    this.#scores?.follow(context.facts().record);
  }

  /** Hears each change of the facts, and does what it calls for. */
  follow({ record, offer }: Facts, before: Facts): void {
    const { settings, update, report } = this.context;
    if (!record || record === before.record) return;
    this.#scores?.follow(record);
    if (isPlayed(record) && answers(record, offer)) update({ answered: offer, offer: undefined });
    // A resumed game brings its mode, so that New game after a reload gives more of the same.
    const mode = settings.modes.find((each) => isSameMode(each, record));
    const isNewGame = record.id !== before.record?.id;
    if (mode && isNewGame && !record.reason && !record.challenge) update({ mode });
    if (record.reason || isNewGame) this.readHistory().catch(report);
  }

  /** Called about once a second, with the date that is on show. */
  keepTime(today: string): void {
    if (this.session.isDue) this.session.checkClock().catch(this.context.report);
    if (today !== this.context.dateAt()) this.catchUp();
  }

  catchUp(): void {
    this.context.storages.refresh();
    this.#scores?.send();
    // Start asks again, and says so if that fails.
    void Promise.allSettled([this.#refreshSpecials()]);
  }

  async followLink(): Promise<void> {
    await this.#invite();
    await this.#restore();
  }

  async start(date?: string): Promise<void> {
    const { settings, facts, dateAt, update } = this.context;
    if (settings.showsSolution) return;
    const order = date ? dailyOrder(facts(), date) : nextOrder(facts(), dateAt());
    const { record, unfinished } = facts();
    const isBegun = (record && !record.reason) || (date && date === unfinished?.deal.date);
    if (!isBegun && this.#refuseIfClosed(order.date)) return;
    if (date) update({ offer: undefined });
    try {
      await this.session.start(order, (given) => this.#withSpecial(given));
    } catch (failure) {
      update({ failure });
      throw failure;
    }
  }

  async show(record?: GameRecord): Promise<void> {
    this.context.update({ screens: [] });
    await this.session.show(record);
    await this.readHistory();
  }

  async decline(): Promise<void> {
    const { offer } = this.context.facts();
    this.context.update({ offer: undefined, failure: undefined });
    await this.show();
    if (offer) await this.#restore();
  }

  /** The deal that a solution shows, and the way to make it practice once the reader has seen that. */
  async dealToSolve(given: NewGame): Promise<{ deal: Deal; markSeen(): Promise<void> }> {
    const order = await this.#withSpecial(given);
    const deal = await makeDeal(order, this.context);
    return { deal, markSeen: () => markSeen(deal, order, this.context) };
  }

  /** Of two reads under way, the later one counts. */
  async readHistory(allDailies = false): Promise<void> {
    const { signal, update, report } = this.context;
    const read = ++this.#reads.begun;
    const { found, hasMore } = await readHistory(this.context, allDailies);
    if (read < this.#reads.used || signal.aborted) return;
    this.#reads.used = read;
    update(found);
    if (hasMore && read === this.#reads.begun) this.readHistory(true).catch(report);
  }

  findGames(tag = FINISHED, count?: number): Promise<GameRecord[]> {
    const { storages, repository } = this.context;
    return storages.transfer(this.session.idle, () => repository.find(tag, count));
  }

  exportHistory(): Promise<string> {
    const { storages, repository } = this.context;
    return storages.transfer(this.session.idle, async () => {
      const { writeHistory } = await loadChunk(() => import('../storage/transfer.ts'));
      return writeHistory(await repository.everything());
    });
  }

  async importHistory(
    file: string | (() => Promise<string>),
  ): Promise<{ added: number; skipped: number }> {
    const { storages, repository, clocks, report } = this.context;
    const counts = await storages.transfer(this.session.idle, async () => {
      const transfer = await loadChunk(() => import('../storage/transfer.ts'));
      const { records, skipped } = transfer.readHistory(
        typeof file === 'function' ? await file() : file,
      );
      return { added: await repository.import(records, clocks.wall()), skipped };
    });
    if (counts.skipped) report(new Failure('import-skipped', counts.skipped));
    await this.#restore();
    return counts;
  }

  /** Erases the history, all but the game in progress. */
  async eraseHistory(): Promise<void> {
    await this.context.storages.erase(this.session.idle);
    await this.#restore();
  }

  async #restore(): Promise<void> {
    await this.session.refresh(this.context.facts().offer?.order.challenge);
    await this.readHistory();
  }

  /** However fast news comes, one restore runs and at most one more waits. */
  async #restoreSoon(): Promise<void> {
    const { signal, update, report } = this.context;
    const isRunning = this.#restoring !== 'no';
    this.#restoring = 'again';
    if (isRunning) return;
    while (this.#restoring === 'again' && !signal.aborted) {
      this.#restoring = 'yes';
      await this.#restore().catch((failure) => {
        update({ failure });
        report(failure);
      });
    }
    this.#restoring = 'no';
  }

  /** Offers the challenge in the page's address, if there is one. A game in progress goes first. */
  async #invite(): Promise<void> {
    const { findChallenge, facts, update, report } = this.context;
    const code = await findChallenge();
    if (code === undefined) return;
    const isPlaying = (): boolean => !!facts().record && !facts().record?.reason;
    try {
      const { readInvitation } = await loadChunk(() => import('./rival.ts'));
      const before = facts().record;
      const { rival, answer } = await readInvitation(code, this.context);
      update({ failure: undefined, offer: answer ? undefined : rival });
      if (!answer) this.#refuseIfClosed(rival.order.date);
      // A game that ended while the link was being read keeps the screen for its result.
      if (isPlaying() || (before && !before.reason)) return;
      update({ answered: rival });
      await this.session.show(answer);
    } catch (failure) {
      if (!isPlaying()) await this.session.show();
      update({ failure });
      report(failure);
    }
  }

  #refuseIfClosed(date?: string): boolean {
    const { dateAt, openDays, update, emit } = this.context;
    if (!date || !isArchived(date, dateAt(), openDays())) return false;
    update({ refusedDate: date });
    emit('solo-locked', { date, deal: undefined });
    return true;
  }

  /** Asks the site for its specials again. Rejects only if the code for that doesn't arrive. */
  async #refreshSpecials(): Promise<void> {
    const { settings, facts, dateAt } = this.context;
    if (!settings.specials) return;
    const { Specials } = await loadChunk(() => import('./specials.ts'));
    this.#specials ??= new Specials(this.context);
    await this.#specials.refresh();
    this.#specials.on(nextOrder(facts(), dateAt()).date ?? dateAt());
  }

  /** A daily's order, with the special that the site has for its date just now. */
  async #withSpecial(order: NewGame): Promise<NewGame> {
    const { settings, report } = this.context;
    const { letters: _letters, special: _special, ...ordinary } = order;
    const { date, challenge } = order;
    if (!date || challenge) return order;
    try {
      await this.#refreshSpecials();
    } catch (error) {
      const failure = new Failure('bad-specials', date, asFailure(error));
      if (settings.showsSolution) throw failure;
      report(failure);
    }
    if (settings.showsSolution) this.#specials?.insistKnown(date);
    return { ...ordinary, ...this.#specials?.on(date) };
  }
}
