const en = {
  dare: 'Can you beat that?',
  copied: 'Copied. Paste it to a friend.',
  copyThis: 'Copy this text',
};

const is: typeof en = {
  dare: 'Getur þú gert betur?',
  copied: 'Afritað. Sendu það til vinar.',
  copyThis: 'Afritaðu þennan texta',
};

const nb: typeof en = {
  dare: 'Klarer du å slå det?',
  copied: 'Kopiert. Send det til en venn.',
  copyThis: 'Kopier denne teksten',
};

export const shareMessages = { en, is, nb };
