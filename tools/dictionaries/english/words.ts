import { readHunspell, type HunspellEntry } from '../hunspell.ts';
import { readPackageFile } from '../packages.ts';
import type { WordLists } from '../word-lists.ts';
import { everydayWords, familiarWords } from './known.ts';
import { coarseWords, obsceneWords, slurs } from './offence.ts';

const PLAYABLE = /^[a-z]{2,15}$/;

/** The flags of dictionary-en for a plural, possessive, past, -ing, superlative and adverb. */
const INFLECTING = /[SMDGTY]/;

/** Its flag for a taboo word. Those are words whether or not they inflect. */
const TABOO = '!';

/** Its abbreviations are all shorter than this, and those without a flag look like words. */
const LONGER_THAN_ABBREVIATIONS = 7;

/** What the rules would let through wrongly, model-labelled. */
const NOT_WORDS = new Set(
  [
    'abbrev doz inc inf lemme prov quot reorg supp xref xterm regexp', // clipped or run together
    'benedictine christology crayola dixieland hermitian technicolor tippex', // names
    'ceteris nauseam paribus sonsofbitches', // parts of phrases
    'bulimarexia dateset deliminator dystopi hospholipase nonoccurence scotchs violincello', // slips
    'coccis imper intrans shuckses superheros unabridgeds wireds yer', // stray affix flags
  ].flatMap((line) => line.split(' ')),
);

/** Words that the rules can't find, model-written: dictionary-en lacks them or gives no inflection. */
const OVERLOOKED = [
  'arse arsed arses bastinado dink dinks fecal feck hoar labia skank strappado tushy vulvae', // filtered
  'conman conmen inline kaboom nimby onsite zen', // newer than word-list
  'ew ok', // the newer words of two letters
  'adorbs bae baes bestie besties bingeable facepalm facepalms hangry lolz obvs sho stan stans vax vaxxed',
  'chai chais emo emos eww grr guac guacs meh oof pho phos sus thang vape vaped vapes vaping yeesh yowza zoodle zoodles',
  'ahh botox bromance bruh covid dawg fav favs fomo grok lol outta panko pilates sudoku wifi woah yeet',
  'dropdown dropdowns ebike ebikes esports fintech mansplain mansplained mansplaining mansplains matcha',
  'livestream livestreams photobomb photobombs satnav satnavs vaper vapers',
  'downvote downvoted downvotes unfollow unfollowed unfollows upvote upvoted upvotes',
].flatMap((line) => line.split(' '));

/** Whether an entry that word-list lacks is an ordinary word, and not an abbreviation or a numeral. */
function isOrdinary({ stem, flags }: HunspellEntry): boolean {
  if (!/^[a-z]{3,}$/.test(stem) || !/[aeiouy]/.test(stem) || /^[clxvi]+$/.test(stem)) return false;
  if (NOT_WORDS.has(stem)) return false;
  if (flags.includes(TABOO)) return true;
  return INFLECTING.test(flags.join('')) || stem.length >= LONGER_THAN_ABBREVIATIONS;
}

/** The words of en.lex, in lower case and sorted. */
export function englishWords(): WordLists {
  const listed = new Set(readPackageFile('word-list', 'words.txt').toString().split('\n'));
  const restored = readHunspell('dictionary-en')
    .filter((entry) => listed.has(entry.stem) || isOrdinary(entry))
    .flatMap(({ forms }) => forms)
    .filter((form) => form.length > 2 && !NOT_WORDS.has(form));
  const [blocked, coarse] = [slurs(), coarseWords()];
  const words = [...new Set([...listed, ...restored, ...OVERLOOKED])]
    .filter((word) => PLAYABLE.test(word) && !blocked.has(word))
    .sort();
  const among = (list: Set<string>): string[] => words.filter((word) => list.has(word));
  return {
    words,
    everyday: among(everydayWords()),
    familiar: among(familiarWords()),
    coarse: among(coarse),
    // A form that both lists have, such as CRAPS, has an innocent sense.
    obscene: among(obsceneWords()).filter((word) => !coarse.has(word)),
  };
}
