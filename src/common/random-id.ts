/** 24 hex digits. `randomUUID` would do, but plain `http:` pages lack it. */
export const randomId = (): string =>
  [...crypto.getRandomValues(new Uint8Array(12))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');
