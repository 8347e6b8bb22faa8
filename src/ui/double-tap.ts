/** A second tap that comes sooner than this is the other half of a double tap. */
export const DOUBLE_TAP_MS = 500;
