/**
 * Slurs and obscenities, or their stems, in ROT13 so that nobody reads them by accident.
 * The deals of every series follow from this list, so it must never change.
 */
const HIDDEN = [
  // English
  'NOB NANY NAHF NEFR NFF ONFGNEQ ORNARE OVGPU OBBO OBBAT OHTTRE PUVAX PYVG PBPX PBBYVR PBBA',
  'PENC PHZ PHAG QNTB QNEXVR QNEXL QVPX QVYQB QLXR SNT SNEG SHPX TVCFL TBBX TLC URRO UBZB UBAXL',
  'ULZVR VAPRFG VAWHA WNC WVFZ WVM XNSSVE XNSVE XVXR XXX XENHG XLXR YRFOB YRM ZVATR ZBAT ANMV',
  'ARTE AVTN AVTT AVTE BETL CNRQB CNXV CRQB CRAVF CVXRL CVFF CBYNPX CBBS CBEA CEVPX CHFFL DHRRE',
  'DHVZ ENCR ENCVFG ERGNEQ FNZOB FRZRA FRK FUNT FUNG FUVG FXNAX FYNT FYHG FCNM FCREZ FCVP FCVX',
  'FCHAX FDHNJ GVG GENAAL GHEQ GJNG INTVAN IHYIN JNAX JUBER JBT JBC LVQ',
  // Icelandic
  'OEHAQ OÖYY QEHYY QEHFY SÁIVG SBXX TENÐ TERQQ UBZZ UÓEN UÓEH WÚÐ XYÁZ XHAG XÚX YRFFN YRFFH',
  'ZRYYN ZRYYH ANHÐT CÍXN CÍXA CÍXH CHAT ENFF ERÐHE EÍÐN EHAX EÚAX FXÍG FHEG GVCC GÍX GBGG GHFF',
  'GLCC GÆWN',
  // Norwegian
  'OÆFW QRTBF QEVG SNRA SVGG THYVAT UBZF UBEN UBER WÆIY XAHYY XHX XØQQ YRFOR YHQQRE ARTRE',
  'CNXXVF CVXX CHY CHCC EÆI FBCRE GNGRE GVFCR GØF IBYQG',
];

const rot13 = (text: string): string =>
  text.replace(/[A-Z]/g, (letter) => String.fromCharCode(65 + ((letter.charCodeAt(0) - 52) % 26)));

export const reverse = (text: string): string => [...text].reverse().join('');

const FORWARD = rot13(HIDDEN.join(' ')).replaceAll(' ', '|');

/** Matches a listed word in a line of capitals, whichever way it is read. */
export const OFFENSIVE = new RegExp(`${FORWARD}|${reverse(FORWARD)}`);

/** Whether no row or column spells a listed word, when the letters are laid in a square. */
export function passesScreen(letters: string): boolean {
  const width = Math.ceil(Math.sqrt(letters.length));
  const lines: string[] = [];
  for (let at = 0; at < letters.length; at += width) lines.push(letters.slice(at, at + width));
  for (let column = 0; column < width; column++) {
    lines.push([...letters].filter((_, cell) => cell % width === column).join(''));
  }
  return !OFFENSIVE.test(lines.join(' '));
}
