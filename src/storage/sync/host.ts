import type { GameRecord } from '../../records/record.ts';

/** One page of the records that have changed at the host. */
export interface SyncPage {
  records: unknown[];
  cursor: string;
  /** Asks for another call. */
  more?: boolean;
  /** The reader has erased their history since the cursor that was sent. */
  erased?: boolean;
  /** How long ago that was, which tells an unsent game of before it from one of after it. */
  erasedAgoMs?: number;
  /** Asks the device to send all its games anew, as after the host was restored from a backup. */
  reset?: boolean;
}

/** One reader's account at the host, which keeps each record under its `id`. */
export interface SyncHost {
  /** The records that changed after `cursor`, or all for `null`. */
  pull(cursor: string | null): Promise<SyncPage>;
  /** Each record replaces one of lower `revision`. `keepalive` is for `fetch`, and set if they fit. */
  push(records: GameRecord[], options: { keepalive: boolean }): Promise<void>;
  erase(): Promise<void>;
}

/** How far a storage has come with its host. It is stored with the games. */
export interface SyncState {
  /** Erasing changes it, so that the answer to an earlier call is not stored. */
  epoch: number;
  /** It is replaced but never dropped, since a pull without one hears of no erasure. */
  cursor?: string;
  /** When the cursor came, by this device's clock. */
  pulledAt?: number;
  /** The games from before the first sync have been marked as unsent. */
  isListed?: boolean;
}
