import { checkHistorySize } from '../history/transfer.ts';

export function saveFile(name: string, json: string): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  link.click();
  // Safari reads the blob some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

/** A file's text, also if an editor on Windows has saved it again as UTF-16 or windows-1252. */
export async function readHistoryFile(file: Blob): Promise<string> {
  checkHistorySize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first, second] = bytes;
  const encoding =
    first === 0xfe || first === 0
      ? 'utf-16be'
      : first === 0xff || second === 0
        ? 'utf-16'
        : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
