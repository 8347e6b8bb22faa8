const START = 'document.currentScript.lexicon="';

/** A dictionary as a classic script, for pages that may load scripts but may not fetch. */
export function wrapAsScript(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return `${START}${btoa(binary)}";\n`;
}

export const isScriptCopy = (text: string): boolean => text.startsWith(START);
