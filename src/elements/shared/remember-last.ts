/** `make`, but giving its last result again while the arguments stay the same. */
export function rememberLast<Args extends unknown[], Result>(
  make: (...args: Args) => Result,
): (...args: Args) => Result {
  let last: Args | undefined;
  let result: Result;
  return (...args) => {
    if (!last || args.some((arg, index) => arg !== last?.[index])) result = make(...args);
    last = args;
    return result;
  };
}
