/** The value as it stands in its holder, and not what a `toJSON` would make of it. */
function keepOwnValue(this: Record<string, unknown>, key: string): unknown {
  return this[key];
}

/** Plain data as JSON, also on a page where an old library has given arrays a `toJSON`. */
export const toJson = (data: unknown): string =>
  JSON.stringify(data, 'toJSON' in [] ? keepOwnValue : undefined);

/** A copy that shares nothing with the original, and holds no proxy of a framework's. */
export const plainCopy = <Data>(data: Data): Data => JSON.parse(toJson(data));
