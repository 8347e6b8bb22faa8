import type { GameRecord } from '../records/record.ts';

/** One reader's account at the host, which keeps each record under its `id`. */
export interface SyncHost {
  /**
   * The records that changed after `cursor`, or all for `null`. `more` asks for another call.
   * `erased` tells a device that the reader has erased their history since that cursor.
   */
  pull(
    cursor: string | null,
  ): Promise<{ records: unknown[]; cursor: string; more?: boolean; erased?: boolean }>;
  /** Each record replaces one of lower `revision`. */
  push(records: GameRecord[]): Promise<void>;
  erase(): Promise<void>;
}

/** How far a storage has come with its host. It is stored with the games. */
export interface SyncState {
  /** Erasing changes it, so that the answer to an earlier call is not stored. */
  epoch: number;
  cursor?: string;
  /** The host has yet to hear of an erasure. */
  mustErase?: boolean;
  /** The games from before the first sync have been marked as unsent. */
  isListed?: boolean;
}
