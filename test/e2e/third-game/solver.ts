export const claimSolver = {
  best({ board }, { letters }) {
    const values = [...board].map(
      (letter) => letters.tileValues[letters.upperCase.indexOf(letter)] ?? 0,
    );
    return { cell: values.indexOf(Math.max(...values)) };
  },
};
