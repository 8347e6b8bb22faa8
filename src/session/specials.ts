// Loaded only by a widget that has `specials`.
import { Failure } from '../common/failure.ts';
import { GAMES } from '../games/registry.ts';
import { specialsMessages } from '../i18n/messages/specials.ts';
import { addMessages } from '../i18n/translator.ts';
import { fetchSpecials } from '../platform/specials-file.ts';
import {
  checkSpecials,
  Fault,
  findStrayKey,
  parseSpecials,
  type SpecialDeal,
} from '../records/specials.ts';
import type { GameContext } from './context.ts';

addMessages(specialsMessages);

const STALL_MS = 10_000;

/** Whether a fault says nothing of the file, which other readers may well have got. */
const isPassing = ({ code, details: [status] }: Fault): boolean =>
  code === 'specials-status' ? ![404, 410].includes(+status) : /stalled|unreachable/.test(code);

/** The site's specials. They are asked for again before each deal, so a date is one board for all. */
export class Specials {
  #context: GameContext;
  /** A date's special, or why it may be missing. Absent until the site has answered. */
  #find?: (date: string) => SpecialDeal | Fault | undefined;
  #passingFault?: Fault;
  #request?: Promise<void>;
  #reported = new Set<string>();

  constructor(context: GameContext) {
    this.#context = context;
  }

  refresh(): Promise<void> {
    this.#request ??= this.#read().finally(() => (this.#request = undefined));
    return this.#request;
  }

  /** Whatever is wrong, there is no special, and the page hears of that once. */
  on(date: string): SpecialDeal | undefined {
    const found = this.#find?.(date) ?? this.#passingFault;
    if (!(found instanceof Fault)) return found;
    const key = JSON.stringify([date, found]);
    if (!this.#reported.has(key)) this.#context.report(new Failure('bad-specials', date, found));
    this.#reported.add(key);
    return undefined;
  }

  /** Throws if the site could not be asked, so that a date's board is in doubt. */
  insistKnown(date: string): void {
    const fault = this.#passingFault;
    if (fault && !this.#find?.(date)) throw new Failure('bad-specials', date, fault);
  }

  async #read(): Promise<void> {
    const { settings, lexicon, update } = this.#context;
    const { game, specials = '' } = settings;
    const file = /^[{[]/.test(specials)
      ? parseSpecials(specials)
      : await fetchSpecials(specials, AbortSignal.timeout(STALL_MS));
    this.#passingFault = file instanceof Fault && isPassing(file) ? file : undefined;
    // The last file that did arrive still holds.
    if (this.#passingFault) return;
    if (file instanceof Fault) {
      this.#find = () => file;
    } else {
      const checked = checkSpecials(file, lexicon.letters, GAMES[game].side ** 2);
      this.#find = (date) => checked.get(date) ?? findStrayKey(file);
    }
    const find = this.#find;
    update({
      specialOn(date) {
        const found = find(date);
        return found instanceof Fault ? undefined : found;
      },
    });
  }
}
