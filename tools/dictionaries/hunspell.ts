import { readPackageFile } from './packages.ts';

export interface HunspellEntry {
  stem: string;
  /** The stem and every word that its affix flags make. */
  forms: string[];
  flags: string[];
  /** Morphological fields, such as `po:no` for a noun. */
  fields: string[];
}

interface AffixRule {
  isPrefix: boolean;
  /** Whether a prefix and a suffix may both be added. */
  combines: boolean;
  strip: string;
  add: string;
  condition: RegExp;
}

interface Affixes {
  rules: Map<string, AffixRule[]>;
  fieldAliases: string[][];
  numericFlags: boolean;
}

function parseAffixes(text: string): Affixes {
  const affixes: Affixes = { rules: new Map(), fieldAliases: [], numericFlags: false };
  const combining = new Set<string>();
  for (const line of text.split(/\r?\n/)) {
    const [keyword, ...values] = line.trim().split(/\s+/);
    if (keyword === 'FLAG') affixes.numericFlags = values[0] === 'num';
    // The first AM line is a count, so the aliases are numbered from one, as entries expect.
    if (keyword === 'AM') affixes.fieldAliases.push(values);
    if (keyword !== 'SFX' && keyword !== 'PFX') continue;

    const [flag, strip, add, condition = '.'] = values;
    const rules = affixes.rules.get(flag);
    if (!rules) {
      affixes.rules.set(flag, []);
      if (strip === 'Y') combining.add(flag);
      continue;
    }
    const isPrefix = keyword === 'PFX';
    rules.push({
      isPrefix,
      combines: combining.has(flag),
      strip: strip === '0' ? '' : strip,
      add: add.replace(/\/.*/, '').replace(/^0$/, ''),
      condition: new RegExp(isPrefix ? `^${condition}` : `${condition}$`),
    });
  }
  return affixes;
}

function applyRule(word: string, { isPrefix, strip, add, condition }: AffixRule): string[] {
  if (!(isPrefix ? word.startsWith(strip) : word.endsWith(strip))) return [];
  if (!condition.test(word)) return [];
  return [
    isPrefix ? add + word.slice(strip.length) : word.slice(0, word.length - strip.length) + add,
  ];
}

function expand(stem: string, rules: AffixRule[]): string[] {
  const forms = new Set([stem]);
  const prefixes = rules.filter((rule) => rule.isPrefix);
  for (const rule of rules) {
    for (const form of applyRule(stem, rule)) {
      forms.add(form);
      if (rule.isPrefix || !rule.combines) continue;
      for (const prefix of prefixes) {
        if (prefix.combines) applyRule(form, prefix).forEach((word) => forms.add(word));
      }
    }
  }
  return [...forms];
}

/** Expands one level of prefixes and suffixes, which is all that the source dictionaries use. */
export function parseHunspell(affixText: string, dictionaryText: string): HunspellEntry[] {
  const { rules, fieldAliases, numericFlags } = parseAffixes(affixText);
  const [, ...lines] = dictionaryText.split(/\r?\n/);
  return lines.filter(Boolean).map((line) => {
    const [head, alias] = line.split('\t');
    const [stem, flagText] = head.split('/');
    const flags = flagText?.split(numericFlags ? ',' : '') ?? [];
    const ownRules = flags.flatMap((flag) => rules.get(flag) ?? []);
    const forms = ownRules.length ? expand(stem, ownRules) : [stem];
    return { stem, forms, flags, fields: fieldAliases[Number(alias)] ?? [] };
  });
}

export function readHunspell(name: 'dictionary-is' | 'dictionary-en'): HunspellEntry[] {
  const read = (file: string): string => readPackageFile(name, file).toString();
  return parseHunspell(read('index.aff'), read('index.dic'));
}
