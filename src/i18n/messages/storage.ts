const en = {
  parted: 'This game went two ways on two devices. The shorter is kept as practice.',
  syncRefused: 'The site refused game {0} ({1}). It is kept on this device.',
  eraseFailed: 'Your account couldn’t be reached, so the games were not erased. Try again.',
  confirmEraseAccount: 'Erase all games for good, from your account and all your devices?',
  importSkipped:
    '{0} {0|game|games} in the file couldn’t be read: damaged, or from a newer version.',
};

const is: typeof en = {
  parted: 'Leikurinn fór á tvo vegu á tveimur tækjum. Sá styttri geymist sem æfing.',
  syncRefused: 'Vefurinn hafnaði leik {0} ({1}). Hann geymist á þessu tæki.',
  eraseFailed: 'Ekki náðist í aðganginn þinn, svo leikjunum var ekki eytt. Reyndu aftur.',
  confirmEraseAccount:
    'Eyða öllum leikjum fyrir fullt og allt, af aðganginum og öllum tækjum þínum?',
  importSkipped: 'Ekki tókst að lesa {0} {0|leik|leiki} í skránni: skemmd eða nýrri útgáfa.',
};

const nb: typeof en = {
  parted: 'Spillet gikk to veier på to enheter. Det korteste beholdes som øving.',
  syncRefused: 'Nettstedet avviste spill {0} ({1}). Det beholdes på denne enheten.',
  eraseFailed: 'Kontoen din svarte ikke, så spillene ble ikke slettet. Prøv igjen.',
  confirmEraseAccount: 'Slette alle spill for godt, fra kontoen og alle enhetene dine?',
  importSkipped: '{0} spill i filen kunne ikke leses: skadet, eller fra en nyere versjon.',
};

export const storageMessages = { en, is, nb };
