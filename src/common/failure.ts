export type FailureCode =
  | 'bad-attribute'
  | 'attribute-conflict'
  | 'attribute-missing'
  | 'bad-specials'
  | 'lexicon-status'
  | 'lexicon-unreachable'
  | 'lexicon-stalled'
  | 'lexicon-foreign'
  | 'lexicon-damaged'
  | 'lexicon-too-new'
  | 'lexicon-too-large'
  | 'link-damaged'
  | 'link-other-game'
  | 'link-too-new'
  | 'link-too-early'
  | 'import-foreign'
  | 'import-encoding'
  | 'import-damaged'
  | 'import-too-new'
  | 'import-too-large'
  | 'part-failed'
  | 'storage-failed'
  | 'sync-damaged'
  | 'sync-mismatch'
  | 'unexpected';

/** A message by its code. One of its values may be a cause in turn. */
export interface Cause {
  readonly code: string;
  readonly details: (string | number | Cause)[];
}

/** A failure by its code, which the element turns into the reader's language. */
export class Failure extends Error implements Cause {
  readonly code: FailureCode;
  readonly details: Cause['details'];

  constructor(code: FailureCode, ...details: Cause['details']) {
    super(code);
    this.code = code;
    this.details = details;
  }
}

export const asFailure = (error: unknown): Failure =>
  error instanceof Failure ? error : new Failure('unexpected', (error as Error)?.message);
