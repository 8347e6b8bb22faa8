// Apart from tags.ts, because the element needs this much before a game is wanted.

/**
 * One way to find a game: a prefix, then a rank, then the game's id, which makes it unique.
 * Tags are stored with the games, so changing one needs a migration.
 */
export type Tag = (string | number)[];

export const FINISHED: Tag = ['finished'];
