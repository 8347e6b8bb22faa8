// Some apps escape the equals sign, or take the full stop or bracket after a link for part of it.
const IN_FRAGMENT = /([#?&])solo-game(?:=|%3D)([\w-]*)[^&]*&?/i;

export const challengeInAddress = (): string | undefined => IN_FRAGMENT.exec(location.hash)?.[2];

/** This page's address with a challenge. A host's own `#/route` stays, with the code as its query. */
export function challengeUrl(code: string): string {
  const { href, hash } = location;
  const [page] = href.split('#');
  const route = /^#[/!]/.test(hash) ? hash.replace(IN_FRAGMENT, '$1').replace(/[?&]$/, '') : '';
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
