/** Makes a function give its last answer again for as long as its arguments are the same. */
export function rememberLast<Given extends unknown[], Answer>(
  work: (...given: Given) => Answer,
): (...given: Given) => Answer {
  let last: { given: Given; answer: Answer } | undefined;
  return (...given) => {
    if (!last || last.given.some((value, index) => value !== given[index])) {
      last = { given, answer: work(...given) };
    }
    return last.answer;
  };
}
