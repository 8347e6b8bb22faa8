import type { CSSResult } from 'lit';

const stylesOfRoots = new WeakMap<ShadowRoot, Set<CSSResult>>();
const sheetsOfDocuments = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();

/** A sheet works only in the document whose window made it. */
function sheetFor(style: CSSResult, page: Document, Sheet: typeof CSSStyleSheet): CSSStyleSheet {
  const sheets = sheetsOfDocuments.get(page) ?? new Map<CSSResult, CSSStyleSheet>();
  sheetsOfDocuments.set(page, sheets);
  let sheet = sheets.get(style);
  if (!sheet) {
    sheet = new Sheet();
    sheet.replaceSync(style.cssText);
    sheets.set(style, sheet);
  }
  return sheet;
}

/** Adds styles to a shadow root, and brings back any that it lost by moving to another document. */
export function adoptStyles(root: ShadowRoot, added: CSSResult[] = []): void {
  const styles = new Set([...(stylesOfRoots.get(root) ?? []), ...added]);
  stylesOfRoots.set(root, styles);
  const page = root.ownerDocument;
  const Sheet = page.defaultView?.CSSStyleSheet;
  if (!Sheet) return;
  const missing = [...styles]
    .map((style) => sheetFor(style, page, Sheet))
    .filter((sheet) => !root.adoptedStyleSheets.includes(sheet));
  if (missing.length) root.adoptedStyleSheets = [...root.adoptedStyleSheets, ...missing];
}
