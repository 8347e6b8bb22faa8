/** A class attribute: the fixed names, and those of `optional` whose values are truthy. */
export const classes = (fixed: string, optional: Record<string, unknown>): string =>
  [fixed, ...Object.keys(optional).filter((name) => optional[name])].join(' ');
