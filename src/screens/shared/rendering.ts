/** A class attribute: the fixed names, and those of `optional` whose values are truthy. */
export const classes = (fixed: string, optional: Record<string, unknown>): string =>
  [fixed, ...Object.keys(optional).filter((name) => optional[name])].join(' ');

/** The whole numbers from 0 up to, but not including, `length`. */
export const range = (length: number): number[] => [...Array(length).keys()];

/** Makes a function give its last answer again for as long as its arguments are the same. */
export function rememberLast<Given extends unknown[], Answer>(
  work: (...given: Given) => Answer,
): (...given: Given) => Answer {
  let last: { given: Given; answer: Answer } | undefined;
  return (...given) => {
    if (!last || last.given.some((value, index) => value !== given[index])) {
      last = { given, answer: work(...given) };
    }
    return last.answer;
  };
}
