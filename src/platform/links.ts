// Every page loads this file, so it only finds a challenge. share.ts writes addresses.

// Mail apps write the `&` or the `=` as an HTML entity, and the `=` in quoted-printable as `=3D`.
const IN_FRAGMENT = /^[^#]*#(?:.*[#?&;])?solo-game(?:=|&[#\w;]*;)(?:3D)?([\w-]*)/i;

/** An address without its percent-encoding, however often that was applied. */
const unescaped = (address: string): string =>
  address
    .replace(/%(?:25)*([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    // Markdown's backslashes, line breaks, and the invisible characters that let a link wrap.
    .replace(/\\|[^ -~]/g, '');

/** The challenge in this page's address. Its decoder drops whatever has stuck to its end. */
export const challengeInAddress = (): string | undefined =>
  IN_FRAGMENT.exec(unescaped(location.search + location.hash))?.[1];
