import { Failure } from '../common/failure.ts';
import { checkHistorySize } from '../storage/transfer.ts';
import { decodeText } from '../records/text-file.ts';

export function saveFile(name: string, content: BlobPart, type = 'application/json'): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.click();
  // Safari reads the blob some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

export async function readHistoryFile(file: Blob): Promise<string> {
  checkHistorySize(file.size);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (text === undefined) throw new Failure('import-encoding');
  return text;
}
