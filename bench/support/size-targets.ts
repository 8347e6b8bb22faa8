/** The most bytes that a reader should download of each built file; of the script, with brotli. */
export const SIZE_TARGETS = { script: 40_000, is: 280_000, en: 300_000 };
