// Reads a file with the widget's own code before Settings → Sóló sends it, so that the site accepts
// just what readers can play. A specials file is sent on in plain form.
import { specialsMessages } from '../../src/i18n/messages/specials.ts';
import { addMessages, causeText, languageOf, translator } from '../../src/i18n/translator.ts';
import { SOLO_LETTERS, type Letters } from '../../src/lexicon/alphabets/alphabet.ts';
import { ALPHABETS } from '../../src/lexicon/alphabets/built-in.ts';
import { loadLexicon } from '../../src/lexicon/load.ts';
import { checkSpecials, Fault, findStrayKey, parseSpecials } from '../../src/records/specials.ts';
import { bytesOf, fetchLexicon } from './fetch-lexicon.ts';

/** From includes/settings.php. */
declare const soloGameUpload: { lang: string; siteLanguage: string; lexiconUrls: string[] };

addMessages(specialsMessages);
const t = translator(languageOf(soloGameUpload.lang));

/** Those that a block on this site can have, its usual one first. */
async function* siteAlphabets(): AsyncGenerator<Letters> {
  yield* new Set([ALPHABETS[soloGameUpload.siteLanguage], ...Object.values(ALPHABETS)]);
  for (const url of soloGameUpload.lexiconUrls) {
    const lexicon = await fetchLexicon(url).catch(console.warn);
    if (lexicon) yield lexicon.letters;
  }
}

/** Throws the first fault of the alphabet that finds fewest. */
async function toPlainSpecials(bytes: Uint8Array): Promise<string> {
  const file = parseSpecials(bytes);
  const fileFault = file instanceof Fault ? file : findStrayKey(file);
  if (file instanceof Fault || fileFault) throw new Error(causeText(t, fileFault as Fault));
  let fewest: string[] | undefined;
  for await (const alphabet of siteAlphabets()) {
    const faults = [];
    const plain: Record<string, object> = {};
    for (const [date, deal] of checkSpecials(file, alphabet, SOLO_LETTERS)) {
      if (deal instanceof Fault) faults.push(`${date}: ${causeText(t, deal)}`);
      else plain[date] = { ...deal.special, letters: deal.letters };
    }
    if (!faults.length) return JSON.stringify(plain);
    if (!fewest || faults.length < fewest.length) fewest = faults;
  }
  throw new Error(fewest?.[0]);
}

async function check(input: HTMLInputElement): Promise<void> {
  const [file] = input.files ?? [];
  if (/\.lex$/i.test(file.name)) await loadLexicon(await bytesOf(file));
  if (/\.json$/i.test(file.name)) {
    const plain = new DataTransfer();
    plain.items.add(new File([await toPlainSpecials(await bytesOf(file))], file.name));
    input.files = plain.files;
  }
}

const input = document.getElementById('solo-game-file') as HTMLInputElement;
const form = input.form as HTMLFormElement;
form.addEventListener('submit', async (event) => {
  event.preventDefault();
  form.fault.value = await check(input).then(
    () => '',
    (error: Error) => error.message,
  );
  form.submit();
});
