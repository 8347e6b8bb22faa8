/** The whole numbers from 0 up to, but not including, `length`. */
export const range = (length: number): number[] => [...Array(length).keys()];
