/** A challenge in a fragment, with the separators around it, however an app has escaped them. */
const OLD_CHALLENGE =
  /(?:[#?&]|%(?:25)*(?:23|3F|26))(?:(?:amp|#\w+)(?:;|%(?:25)*3B))*solo\\?-game(?:\\?=|%(?:25)*3D|&[#\w;]*;)[^&]*(?:&(?:amp;)*)?/i;
/** One whose `#` was escaped, which made it part of the query. */
const OLD_CHALLENGE_IN_QUERY = /%(?:25)*23solo-game[^&]*/i;
/** Some servers drop the file's ending. */
const IFRAME_PAGE = /\/embed(\.html)?$/;

/** A fragment with more fields: after a path they are its query, and otherwise they join a list. */
function withFields(fragment: string, fields: string): string {
  if (!fragment) return `#${fields}`;
  return fragment + (/\?|^[^/]*=/.test(fragment) ? '&' : '?') + fields;
}

/** The host's own route, as in `#/games` or `#page=games`. A plain `#comments` is not one. */
function routeIn(hash: string): string {
  const [before, after] = hash.split(OLD_CHALLENGE);
  const rest = after ? withFields(before, after) : before;
  return /^#!|[/=]/.test(rest) ? rest : '';
}

function webAddress(address: string): URL | undefined {
  try {
    const url = new URL(address);
    return /^https?:$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** The article that the iframe page has been told that it stands in. */
function articleInAddress(): string | undefined {
  if (!IFRAME_PAGE.test(location.pathname)) return undefined;
  const fields = [...new URLSearchParams(location.search)];
  return fields.findLast(([name]) => name.toLowerCase() === 'article')?.[1];
}

/** The address of `page` with a challenge, or of this page unless that is `http` or `https`. */
export function challengeUrl(code: string, page = articleInAddress() ?? ''): string {
  const url = webAddress(page) ?? new URL(location.href);
  const route = routeIn(url.hash);
  const fields = url.search.slice(1).replace(OLD_CHALLENGE_IN_QUERY, '').split('&');
  // On the iframe page, `player` would give the friend the sender's name.
  const namesSender = (field: string): boolean =>
    IFRAME_PAGE.test(url.pathname) && /^player(=|$)/i.test(field);
  const search = fields.filter((field) => !namesSender(field)).join('&');
  Object.assign(url, { username: '', password: '', search, hash: '' });
  return url.href + withFields(route, `solo-game=${code}`);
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
