export type LexiconErrorCode = 'not-a-lexicon' | 'damaged' | 'too-new' | 'too-large';

const MESSAGES: Record<LexiconErrorCode, string> = {
  'not-a-lexicon': 'The file is not a .lex dictionary.',
  damaged: 'The dictionary is damaged or cut short.',
  'too-new': 'The dictionary needs a newer solo-game.',
  'too-large': 'The dictionary is too large.',
};

export class LexiconError extends Error {
  declare readonly code: LexiconErrorCode;

  constructor(code: LexiconErrorCode, message = MESSAGES[code]) {
    super(message);
    this.code = code;
  }
}

export function refuse(code: LexiconErrorCode): never {
  throw new LexiconError(code);
}
