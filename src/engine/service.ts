import type { Game } from '../games/game.ts';
import type { GameName } from '../games/move.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { loadLexicon } from '../lexicon/load.ts';
import { dealId } from '../records/record.ts';
import type { Answers, EngineCalls, EngineReply, EngineRequest, Line } from './calls.ts';
import { coachCalls } from './coach.ts';
import { dailySeed, randomSeed } from './seeds.ts';

/** Answers the widget's requests about these games. */
export function serve(line: Line, ...games: Game[]): void {
  const lexicons = new Map<string | undefined, Lexicon>();
  const running = new Set<number>();
  const reply = (message: EngineReply): void => line.postMessage(message);
  const gameOf = (name: GameName): Game => games.find(({ id }) => id === name) as Game;

  function callsFor({ id, lexicon: key }: EngineRequest): Answers<EngineCalls> {
    const lexicon = lexicons.get(key) as Lexicon;
    return {
      async load(bytes) {
        const loaded = await loadLexicon(bytes);
        const { name, alphabet, letters, edition, credit, uncounted } = loaded;
        lexicons.set(key, loaded);
        return { name, alphabet, letters, edition, credit, uncounted };
      },
      dailySeed,
      randomSeed: (name, entropy) =>
        randomSeed(entropy, (seed) => gameOf(name).deal(seed, lexicon)),
      deal: (name, seed, setup) => gameOf(name).deal(seed, lexicon, setup),
      dealId: (name, seed, setup) => dealId(name, gameOf(name).deal(seed, lexicon, setup)),
      judge(position, move) {
        const game = gameOf(position.game);
        const outcome = game.play(position, move, lexicon);
        if ('refused' in outcome) return outcome;
        return { outcome, ending: game.ending(game.apply(position, outcome), lexicon) };
      },
      ...coachCalls(gameOf, lexicon, {
        isWaiting: () => running.has(id),
        report: (progress) => reply({ id, progress }),
      }),
    };
  }

  line.onmessage = async ({ data }: MessageEvent<EngineRequest>) => {
    const { id, name, args = [] } = data;
    if (name) {
      running.add(id);
      try {
        const call = callsFor(data)[name] as (...args: unknown[]) => unknown;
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
