// Always at hand, for when no other text can be loaded.

const en = {
retry: "Retry",
partFailed: "A part of the game didn’t load.",
};

const is: typeof en = {
retry: "Reyna aftur",
partFailed: "Ekki tókst að sækja hluta af leiknum.",
};

const nb: typeof en = {
retry: "Prøv igjen",
partFailed: "En del av spillet ble ikke lastet.",
};

export const startupMessages = { en, is, nb };
