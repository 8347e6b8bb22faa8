/** The wording that BÍN's terms ask for. */
export const BIN_CREDIT =
  'Beygingarlýsing íslensks nútímamáls. Stofnun Árna Magnússonar í íslenskum fræðum. ' +
  'Höfundur og ritstjóri Kristín Bjarnadóttir (CC BY-SA 4.0)';

export interface Lengths {
  shortest: number;
  longest: number;
}

export const SOLO_LENGTHS: Lengths = { shortest: 3, longest: 10 };
export const TILES_LENGTHS: Lengths = { shortest: 2, longest: 15 };

/** A shipped dictionary's files. English is small enough for both games to share one. */
export function shippedFiles(name: string): (Lengths & { file: string })[] {
  if (name === 'en') return [{ file: 'en.lex', ...TILES_LENGTHS }];
  return [
    { file: `${name}.lex`, ...SOLO_LENGTHS },
    { file: `${name}-tiles.lex`, ...TILES_LENGTHS },
  ];
}
