import type { GameRecord } from './record.ts';

/** A special is never rated, but is no practice. */
export const isPractice = ({ rated, deal }: GameRecord): boolean => !rated && !deal.special;
