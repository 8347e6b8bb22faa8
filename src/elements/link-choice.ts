import { Failure } from '../common/failure.ts';
import { challengeHeading, type ChallengeHeading } from '../records/challenge-code.ts';
import type { Store } from '../session/store.ts';

function decode(code: string): ChallengeHeading | undefined {
  try {
    return challengeHeading(code);
  } catch (error) {
    // No widget can play it. The first one takes it all the same, and says what is wrong.
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

const pageIsParsed = (): Promise<unknown> | undefined =>
  document.readyState === 'loading'
    ? new Promise((parsed) => document.addEventListener('readystatechange', parsed, { once: true }))
    : undefined;

/** Higher for a widget that suits the challenge better. */
async function fitness(
  store: Store,
  { game, alphabet, date, series }: ChallengeHeading,
): Promise<number> {
  const { settings } = store;
  if (settings?.game !== game) return 0;
  if ((await store.findAlphabet()) !== alphabet) return 1;
  const isSameKind = (settings.daily !== undefined) === !!date;
  return 2 + Number(settings.series === series) + Number(isSameKind);
}

/** Of a page's widgets, the one that takes a link: the first of those that suit it best. */
export async function chooseWidget(
  code: string,
  widgets: Map<Element, Store>,
): Promise<Element | undefined> {
  await pageIsParsed();
  const playable = [...widgets].filter(([, store]) => !store.settings?.showsSolution);
  const challenge = playable.length > 1 ? decode(code) : undefined;
  const ranked = await Promise.all(
    playable.map(async ([element, store]) => ({
      element,
      rank: challenge ? await fitness(store, challenge) : 0,
    })),
  );
  const comesLater = (one: Element, other: Element): number =>
    one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_PRECEDING ? 1 : -1;
  return ranked.sort((a, b) => b.rank - a.rank || comesLater(a.element, b.element))[0]?.element;
}
