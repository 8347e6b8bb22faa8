/** A language's words in lower case, and their marks as `compileLexicon` takes them. */
export interface WordLists {
  words: string[];
  everyday: string[];
  coarse: string[];
  obscene: string[];
  /** Absent where Sóló counts a word however rare it is. */
  familiar?: string[];
}
