interface Package {
  weight: number;
  symbols: number[];
}

const lightestFirst = (a: Package, b: Package): number => a.weight - b.weight;

/** The best code lengths of at most `limit` bits, by package-merge. An unused symbol gets 0. */
export function codeLengths(counts: number[], limit: number): number[] {
  const leaves = counts
    .map((weight, symbol) => ({ weight, symbols: [symbol] }))
    .filter(({ weight }) => weight)
    .sort(lightestFirst);
  let row = leaves;
  for (let level = 1; level < limit; level++) {
    const packages: Package[] = [];
    for (let i = 1; i < row.length; i += 2) {
      const [a, b] = [row[i - 1], row[i]];
      packages.push({ weight: a.weight + b.weight, symbols: a.symbols.concat(b.symbols) });
    }
    row = [...leaves, ...packages].sort(lightestFirst);
  }
  const lengths = counts.map(() => 0);
  for (const { symbols } of row.slice(0, 2 * leaves.length - 2)) {
    for (const symbol of symbols) lengths[symbol]++;
  }
  return lengths;
}

/** The canonical code of each symbol, bit-reversed as deflate writes it. */
export function canonicalCodes(lengths: number[]): number[] {
  const codes = lengths.map(() => 0);
  const longest = Math.max(...lengths);
  for (let length = 1, code = 0; length <= longest; length++, code *= 2) {
    lengths.forEach((own, symbol) => {
      if (own !== length) return;
      for (let bit = 0; bit < length; bit++)
        codes[symbol] = codes[symbol] * 2 + ((code >> bit) & 1);
      code++;
    });
  }
  return codes;
}
