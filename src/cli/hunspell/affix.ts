import { LineError } from '../errors.ts';
import { quote } from '../terminal.ts';
import type { Flags } from './flags.ts';

export type Side = 'prefix' | 'suffix';

/** One PFX or SFX rule. */
export interface Affix {
  side: Side;
  flag: string;
  /** Whether it may share a word with an affix on the other side. */
  combines: boolean;
  strip: string;
  add: string;
  /** What the word must start or end with. */
  condition: RegExp;
  /** Its own flags: the affixes that may follow it, and marks such as NEEDAFFIX. */
  flags: Flags;
}

/** A condition has letters, `.` for any letter, and sets such as `[aeiou]` and `[^aeiou]`. */
export function conditionParts(condition: string, line: number): string[] {
  const parts: string[] = condition.match(/\[[^\]]*\]|./gsu) ?? [];
  if (parts.includes('[')) throw new LineError(line, `has a [ with no ] in ${quote(condition)}.`);
  return parts;
}

export function compileCondition(parts: string[], side: Side): RegExp {
  // Hunspell has no ranges or escapes, so all that is special to a RegExp stands for itself.
  const literal = (text: string): string =>
    text.replace(/[^\p{L}\p{N}]/gu, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`);
  const patterns = parts.map((part) => {
    if (part.startsWith('[^')) return `[^${literal(part.slice(2, -1))}]`;
    if (part.startsWith('[')) return `[${literal(part.slice(1, -1))}]`;
    return part === '.' ? part : literal(part);
  });
  return new RegExp(side === 'prefix' ? `^${patterns.join('')}` : `${patterns.join('')}$`, 'u');
}

/** The word with the affix, if the affix fits it. Only FULLSTRIP lets an affix replace it all. */
export function attach(affix: Affix, word: string, fullStrip: boolean): string | undefined {
  const { side, strip, add, condition } = affix;
  const kept = word.length - strip.length;
  if (kept < (fullStrip ? 0 : 1)) return undefined;
  if (side === 'prefix') {
    const fits = word.startsWith(strip) && condition.test(word);
    return fits ? add + word.slice(strip.length) : undefined;
  }
  return word.endsWith(strip) && condition.test(word) ? word.slice(0, kept) + add : undefined;
}
