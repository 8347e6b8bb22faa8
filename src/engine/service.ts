import type { GameName } from '../games/move.ts';
import { ON_DEMAND } from '../games/registry/on-demand.ts';
import type { Rules } from '../games/rules.ts';
import type { BareLexicon } from '../lexicon/lexicon.ts';
import { readLexiconFile, type LexiconFile } from '../lexicon/read.ts';
import { dealId } from '../records/record.ts';
import type { Answers, CallName, EngineReply, EngineRequest, Line, PlayCalls } from './calls.ts';
import { dailySeed, randomSeed } from './seeds.ts';

type Call = (...args: unknown[]) => unknown;

const dealerOf = (game: GameName): Promise<Pick<Rules, 'deal'>> => ON_DEMAND[game].dealer();
const rulesOf = (game: GameName): Promise<Rules> => ON_DEMAND[game].rules();

/** Answers the widget's requests on a line. */
export function serve(line: Line): void {
  const files = new Map<string | undefined, LexiconFile>();
  const running = new Set<number>();
  const reply = (message: EngineReply): void => line.postMessage(message);

  const playCalls = (key: string | undefined, lexicon: BareLexicon): Answers<PlayCalls> => ({
    async load(bytes) {
      const file = await readLexiconFile(bytes);
      const { name, alphabet, letters, edition, credit } = file.lexicon;
      files.set(key, file);
      return { name, alphabet, letters, edition, credit };
    },
    dailySeed,
    async randomSeed(game, entropy) {
      const { deal } = await dealerOf(game);
      return randomSeed(entropy, (seed) => deal(seed, lexicon));
    },
    deal: async (game, seed) => (await dealerOf(game)).deal(seed, lexicon),
    dealId: async (game, seed) => dealId(game, (await dealerOf(game)).deal(seed, lexicon)),
    judge: async (position, move) => (await rulesOf(position.game)).play(position, move, lexicon),
    has: (word) => lexicon.has(word),
    ending: async (position) => (await rulesOf(position.game)).ending(position, lexicon),
  });

  async function findCall(name: CallName, id: number, key?: string): Promise<Call> {
    const file = files.get(key) as LexiconFile;
    const calls = playCalls(key, file?.lexicon);
    if (name in calls) return calls[name as keyof PlayCalls] as Call;
    const { coachCalls, lexiconIn } = await import('./coach.ts');
    const caller = {
      isWaiting: () => running.has(id),
      report: (progress: number) => reply({ id, progress }),
    };
    return coachCalls(lexiconIn(file), caller)[name as Exclude<CallName, keyof PlayCalls>] as Call;
  }

  line.onmessage = async ({ data }: MessageEvent<EngineRequest>) => {
    const { id, name, lexicon, args = [] } = data;
    if (name) {
      running.add(id);
      try {
        const call = await findCall(name, id, lexicon);
        reply({ id, result: await call(...args) });
      } catch (error) {
        const { code, message } = error as Error & { code?: string };
        reply({ id, error: { code, message } });
      }
    }
    running.delete(id);
  };
  // The handshake: a worker that a policy forbids may otherwise fail without a sound.
  reply({ id: 0 });
}
