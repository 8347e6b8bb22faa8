/** A series' name as seeds and records hold it, so that case and spacing make no other series. */
export const seriesName = (text: string): string =>
  text.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
