// Sóló's rules once more, slowly and word for word, to check the engine's packed ranking against.

const axisOf = (cells) => (Math.abs(cells[1] - cells[0]) === 1 ? 'across' : 'down');

const RUNS = [];
for (let line = 0; line < 10; line++) {
  for (let start = 0; start < 8; start++) {
    for (let length = 3; start + length <= 10; length++) {
      const places = Array.from({ length }, (_, index) => start + index);
      RUNS.push(
        places.map((place) => line * 10 + place),
        places.map((place) => place * 10 + line),
      );
    }
  }
}

export function plainPlay(state, { from, to }, lexicon) {
  const board = [...state.board];
  [board[from], board[to]] = [board[to], board[from]];
  const moved = [from, to];
  const textOf = (cells) => cells.map((cell) => board[cell]).join('');
  const isNew = (cell) => !state.words.some((word) => word.cells.includes(cell));
  const overlap = (a, b) => axisOf(a) === axisOf(b) && a.some((cell) => b.includes(cell));
  const holdsBoth = (cells) => moved.every((cell) => cells.includes(cell));
  const ranks = (cells) => {
    const [row, column] = [Math.floor(cells[0] / 10), cells[0] % 10];
    return [
      -cells.filter(isNew).length,
      -cells.length,
      cells.findIndex((cell) => moved.includes(cell)),
      Math.min(row, column, 9 - row, 9 - column),
      axisOf(cells) === 'across' ? 0 : 1,
      cells[0],
      cells.at(-1),
    ];
  };

  const candidates = (board[from] === board[to] ? [] : RUNS)
    .filter((run) => run.includes(from) || run.includes(to))
    .filter((run) => !run.some((cell) => state.stuck.includes(cell)))
    .filter((run) => !state.words.some((word) => overlap(word.cells, run)))
    .map((run) => [run, [...run].reverse()].find((cells) => lexicon.countsInSolo(textOf(cells))))
    .filter(Boolean)
    .sort(
      (a, b) =>
        ranks(a)
          .map((rank, index) => rank - ranks(b)[index])
          .find(Boolean) ?? 0,
    );

  const scored = candidates.slice(0, 1);
  const [top] = scored;
  if (top && !holdsBoth(top)) {
    const other = top.includes(from) ? to : from;
    const second = candidates.find(
      (cells) => cells.includes(other) && !holdsBoth(cells) && !overlap(cells, top),
    );
    if (second) scored.push(second);
  }
  return {
    points: new Set(scored.flat().filter(isNew)).size,
    words: scored.map((cells) => ({ text: textOf(cells), cells })),
    stuck: moved.filter((cell) => !scored.flat().includes(cell)).sort((a, b) => a - b),
  };
}
