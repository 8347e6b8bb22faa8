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
  | 'import-skipped'
  | 'erase-failed'
  | 'part-failed'
  | 'storage-failed'
  | 'sync-damaged'
  | 'sync-mismatch'
  | 'sync-refused'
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

/** A failure in the reader's language, which the page has been told of. */
export class ReportedError extends Error {
  readonly code: FailureCode;

  constructor(code: FailureCode, message: string) {
    super(message);
    this.code = code;
  }
}

export const asFailure = (error: unknown): Failure =>
  error instanceof Failure ? error : new Failure('unexpected', (error as Error)?.message);
