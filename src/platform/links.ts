const IN_FRAGMENT = /[#?&]solo-game=([^&]*)/;

/** The challenge in the page's address, less any full stop or bracket that a message added. */
export const challengeInAddress = (): string | undefined =>
  IN_FRAGMENT.exec(location.hash)?.[1].replace(/[.,;:!?)]+$/, '');

/** This page's address with a challenge. A host's own `#/route` stays, with the code as its query. */
export function challengeUrl(code: string): string {
  const [page] = location.href.split('#');
  const route = /^#[/!]/.test(location.hash) ? location.hash.replace(IN_FRAGMENT, '') : '';
  const joiner = route ? (route.includes('?') ? '&' : '?') : '#';
  return `${page}${route}${joiner}solo-game=${code}`;
}

/** Shares by the system's sheet, else the clipboard; `manual` means that neither would. */
export async function share(text: string, url: string): Promise<'shared' | 'copied' | 'manual'> {
  try {
    await navigator.share({ text, url });
    return 'shared';
  } catch (error) {
    if ((error as Error).name === 'AbortError') return 'shared';
  }
  try {
    await navigator.clipboard.writeText(`${text}\n${url}`);
    return 'copied';
  } catch {
    return 'manual';
  }
}
