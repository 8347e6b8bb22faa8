export type FailureCode =
  | 'bad-attribute'
  | 'attribute-conflict'
  | 'attribute-missing'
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
  | 'import-damaged'
  | 'import-too-new'
  | 'import-too-large'
  | 'part-failed'
  | 'storage-failed'
  | 'sync-damaged'
  | 'sync-mismatch'
  | 'unexpected';

/** A failure by its code, which the element turns into the reader's language. */
export class Failure extends Error {
  readonly code: FailureCode;
  readonly details: (string | number)[];

  constructor(code: FailureCode, ...details: (string | number)[]) {
    super(code);
    this.code = code;
    this.details = details;
  }
}
