function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe || first === 0) return 'utf-16be';
  return first === 0xff || second === 0 ? 'utf-16' : 'utf-8';
}

/** A JSON file's text, also if an editor on Windows has saved it as UTF-16 or windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some releases of Node decode this as Latin-1 and lose the curly quotes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
