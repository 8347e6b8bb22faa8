import { endsWord, follow } from '../lexicon/graph.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { shuffled, type Random } from './random.ts';

/** Words that a child would know, by alphabet. Some are another with a letter added, for tiles. */
const FRIENDLY = new Map([
  ['en', 'CAT CATS CUP CUPS HAT SUN SEA TEA BUS SKY OWL FISH BIRD CAKE HOME RAIN MILK SONG GAME'],
  ['is', 'HÚS SÓL BÓK RÓS BÍL BÍLL HAF LAG GÁS ORÐ ÓSK BORÐ KAKA FUGL BARN EPLI SAGA LJÓS'],
  ['nb', 'HUS HUSK BIL SOL BOK HAV SKO OST VEI UKE ORD LYS BORD KAKE FISK FUGL BARN EPLE'],
]);

const LONGEST = 5;
/** Plenty to choose from, and few enough that a search which finds nothing is soon over. */
const WORDS_A_LENGTH = 3000;

function everydayWords(lexicon: Lexicon, random: Random): string[] {
  const { graph, root } = lexicon.only('everyday');
  const letters = [...lexicon.letters.upperCase];
  const words: string[] = [];
  let starts = [{ text: '', edge: root }];
  for (let length = 1; length <= LONGEST; length++) {
    const longer = starts
      .flatMap(({ text, edge }) =>
        letters.map((letter, index) => ({ text: text + letter, edge: follow(graph, edge, index) })),
      )
      .filter(({ edge }) => edge);
    starts = shuffled(longer, random).slice(0, WORDS_A_LENGTH);
    words.push(...starts.filter(({ edge }) => endsWord(edge)).map(({ text }) => text));
  }
  return words;
}

/** The words to make a lesson from: the friendliest first, and then any short everyday ones. */
export function* wordPools(lexicon: Lexicon, random: Random): Generator<string[]> {
  const friendly = FRIENDLY.get(lexicon.alphabet)?.split(' ') ?? [];
  yield friendly.filter((word) => lexicon.kind(word) === 'everyday');
  yield everydayWords(lexicon, random);
}
