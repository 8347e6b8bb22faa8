import { RULES } from '../games/registry/rules.ts';
import { planGame } from '../games/solo/solver.ts';
import { endsWord, follow } from '../lexicon/graph.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { loadLexicon } from '../lexicon/load.ts';
import { ALPHABETS } from '../alphabets/built-in.ts';
import type { EngineCalls, EngineReply, EngineRequest, Line } from './calls.ts';
import type { Move, Outcome } from '../games/move.ts';
import type { Position } from '../games/position.ts';
import { advance } from '../records/positions.ts';
import { dealId } from '../records/record.ts';

/** Short enough to hide inside a frame when the engine has to run on the main thread. */
const SLICE_MS = 10;
/** Each report interrupts the page. */
const SLICES_A_REPORT = 8;

type Calls = {
  [Name in keyof EngineCalls]: (
    ...args: Parameters<EngineCalls[Name]>
  ) => ReturnType<EngineCalls[Name]> | Promise<ReturnType<EngineCalls[Name]>>;
};

/** Answers the widget's requests on a line, keeping nothing between them but dictionaries. */
export function serve(line: Line): void {
  const lexicons = new Map<string | undefined, Lexicon>();
  const running = new Set<number>();
  const reply = (message: EngineReply): void => line.postMessage(message);

  function callsFor({ id, lexicon: key }: EngineRequest): Calls {
    const lexicon = lexicons.get(key) as Lexicon;
    const judge = (position: Position, move: Move): ReturnType<EngineCalls['judge']> =>
      RULES[position.game].play(position, move, lexicon);
    return {
      judge,
      async load(bytes) {
        const loaded = await loadLexicon(bytes);
        const { name, alphabet, letters, edition, credit } = loaded;
        lexicons.set(key, loaded);
        return { name, alphabet, letters, edition, credit };
      },
      deal: (game, seed) => RULES[game].deal(seed, lexicon),
      dealId: (game, seed) => dealId(game, RULES[game].deal(seed, lexicon)),
      ending: (position) => RULES[position.game].ending(position, lexicon),
      best(position) {
        const move = RULES[position.game].best(position, lexicon);
        return move && (judge(position, move) as Outcome);
      },
      async plan(position) {
        const search = planGame(position, lexicon);
        let sliceStart = performance.now();
        let slices = 0;
        while (running.has(id)) {
          const step = search.next();
          if (step.done) {
            return step.value.moves.map((move) => {
              const outcome = judge(position, move) as Outcome;
              position = advance(position, outcome);
              return outcome;
            });
          }
          if (performance.now() - sliceStart > SLICE_MS) {
            if (slices++ % SLICES_A_REPORT === 0) reply({ id, progress: step.value });
            await new Promise((resume) => setTimeout(resume));
            sliceStart = performance.now();
          }
        }
        return [];
      },
      has: (word) => lexicon.has(word),
      twoLetterWords() {
        const { graph, root } = lexicon;
        const letters = [...ALPHABETS[lexicon.alphabet].upperCase];
        return letters.flatMap((first, i) =>
          letters
            .filter((_, j) => endsWord(follow(graph, follow(graph, root, i), j)))
            .map((second) => first + second),
        );
      },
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
