import { asFailure, type FailureCode } from '../common/failure.ts';
import { causeText, type Translate } from '../i18n/translator.ts';

/** A failure in the reader's language, which the page has been told of. */
export class ReportedError extends Error {
  readonly code: FailureCode;

  constructor(code: FailureCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function describeError(error: unknown, t: Translate): ReportedError {
  const failure = asFailure(error);
  return new ReportedError(failure.code, causeText(t, failure));
}
