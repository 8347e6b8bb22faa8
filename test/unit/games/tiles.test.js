import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { english } from '../../../src/lexicon/alphabets/en.ts';
import { tiles } from '../../../src/engine/index.ts';
import { RULES } from '../../../src/engine/rules.ts';
import { advance, openingPosition } from '../../../src/records/positions.ts';
import { seededRandom, shuffled } from '../../../src/games/random.ts';
import { tileOf } from '../../../src/games/tiles/layout.ts';
import { boardWith, EMPTY_BOARD, lexiconOf, placed, shippedLexicon } from './support.js';

const en = await shippedLexicon('en');
const small = await lexiconOf('FOR FORE FOREST OR RE ER OX AX AT TO TOT STATION'.split(' '));
const FOR = boardWith(placed('8G', 'FOR'));

const positionWith = (fields) => ({ ...openingPosition('tiles', tiles.deal('test')), ...fields });
const play = (position, move) => RULES.tiles.play(position, move, small);
const keyOf = ({ placement, points }) =>
  `${placement.map(({ cell, letter }) => cell + letter).sort()} ${points}`;

describe('tiles: scoring', () => {
  it('makes no one-letter word of a lone tile: FOR, then E, is 7', () => {
    expect(tiles.judge(FOR, placed('8J', 'E'), small)).to.eql({
      points: 7,
      words: [{ text: 'FORE', cells: [111, 112, 113, 114] }],
    });
  });

  it('counts a premium in each word through a new tile, and lists the main word first', () => {
    const { points, words } = tiles.judge(FOR, placed('9H', 'RE'), small);
    expect(words.map((word) => word.text)).to.eql(['RE', 'OR', 'RE']);
    expect(points).to.equal(3 + 2 + 3);
  });

  it('multiplies word premiums', async () => {
    const lexicon = await lexiconOf(['STATIONS']);
    const board = boardWith(placed('1E', 'I'));
    expect(tiles.judge(board, placed('1A', 'STAT.ONS'), lexicon).points).to.equal(9 * 9 + 50);
  });

  it('gives a blank no value, then or later', () => {
    expect(tiles.judge(EMPTY_BOARD, placed('8G', 'fOR'), small).points).to.equal(4);
    expect(tiles.judge(boardWith(placed('8G', 'fOR')), placed('8J', 'E'), small).points).to.equal(
      3,
    );
  });

  it('adds 50 for seven tiles', () => {
    expect(tiles.judge(EMPTY_BOARD, placed('8H', 'STATION'), small).points).to.equal(16 + 50);
  });

  it('adds no 50 for the last three tiles of the game', () => {
    const last = positionWith({ board: FOR, rack: 'EST', bag: '' });
    const outcome = play(last, { placement: placed('8J', 'EST') });
    expect(outcome.points).to.equal(10);
    expect(RULES.tiles.ending(advance(last, outcome), small)).to.equal('full');
  });

  it('adds no 50 for two tiles after a refused seven', () => {
    const position = positionWith({ rack: 'STATION' });
    expect(play(position, { placement: placed('8H', 'NOITATS') }).code).to.equal('unknown-words');
    expect(play(position, { placement: placed('8H', 'AT') }).points).to.equal(4);
  });

  it('gives no number while a blank has no letter', () => {
    for (const letter of ['?', '', ' ', undefined]) {
      const result = tiles.judge(FOR, [{ cell: 114, letter }], small, '?');
      expect(result).to.eql({ refused: 'not a move', code: 'not-a-move' });
    }
  });
});

describe('tiles: refusals', () => {
  const refusals = [
    ['not-in-one-line', FOR, [...placed('8J', 'E'), ...placed('9H', 'X')]],
    ['not-in-one-line', FOR, [...placed('8O', 'A'), ...placed('9A', 'X')]],
    ['gap-in-the-line', FOR, placed('8J', 'E.T')],
    ['off-the-star', EMPTY_BOARD, placed('7G', 'FOR')],
    ['too-short', EMPTY_BOARD, placed('8H', 'A')],
    ['not-touching', FOR, placed('1A', 'AT')],
    ['not-touching', FOR, placed('9J', 'A')],
    ['not-touching', boardWith(placed('8N', 'OR')), placed('9A', 'AT')],
    ['square-taken', FOR, placed('8I', 'RE')],
    ['square-taken', FOR, [...placed('8J', 'E'), ...placed('8J', 'E')]],
    ['not-on-the-rack', FOR, placed('8J', 'E'), '?AT'],
    ['not-on-the-rack', FOR, placed('8J', 'e'), 'E'],
    ['not-on-the-rack', EMPTY_BOARD, placed('8H', 'TOT'), 'TO'],
    ['not-on-the-rack', EMPTY_BOARD, placed('8H', 'STATIONS')],
    ...[[], null, 'FOR', [null], Array(2), [{ cell: 225, letter: 'A' }], placed('8J', 'É')].map(
      (placement) => ['not-a-move', FOR, placement],
    ),
  ];
  refusals.forEach(([code, board, placement, rack], index) => {
    it(`${index + 1}: ${code}`, () => {
      expect(tiles.judge(board, placement, small, rack).code).to.equal(code);
    });
  });

  it('names each unknown word, with its cells', () => {
    const { refused, unknown } = tiles.judge(FOR, placed('9G', 'AXE'), small);
    expect(refused).to.equal('unknown words: AXE, FA');
    expect(unknown[1]).to.eql({ text: 'FA', cells: [111, 126] });
  });

  it('names the argument that is wrong', async () => {
    const icelandic = await lexiconOf(['ÁS'], 'is');
    expect(() => tiles.moves('...', 'A', small)).to.throw('board');
    expect(() => tiles.moves(FOR, 'ABCDEFGH', small)).to.throw('rack');
    expect(() => tiles.bestMove(FOR, 'a', small)).to.throw('rack');
    expect(() => tiles.moves(FOR, 'C', icelandic)).to.throw('rack');
    expect(() => tiles.deal()).to.throw('seed');
  });
});

describe('tiles: other alphabets', () => {
  it('tells a tile from a blank, and values it, by its place in the alphabet', async () => {
    const lexicon = await lexiconOf(['ÖL'], 'is');
    const valueOf = (letter) =>
      lexicon.letters.tileValues[lexicon.letters.upperCase.indexOf(letter)];
    const judge = (letters, rack) => tiles.judge(EMPTY_BOARD, placed('8H', letters), lexicon, rack);
    expect(judge('ÖL', 'LÖ').points).to.equal(2 * (valueOf('Ö') + valueOf('L')));
    expect(judge('öL', 'L?')).to.eql({
      points: 2 * valueOf('L'),
      words: [{ text: 'ÖL', cells: [112, 113] }],
    });
    expect(judge('ÖL', 'L?').code).to.equal('not-on-the-rack');
    expect(judge('CL').code).to.equal('not-a-move');
    expect(tiles.moves(EMPTY_BOARD, 'L?', lexicon)).to.have.length(4);
  });
});

describe('tiles: exchanges and the end', () => {
  const opening = positionWith({ rack: 'AB?DEFG' });

  it('draws first, and puts the old tiles back whatever order they were picked in', () => {
    const { rack, bag } = play(opening, { exchange: '?A' });
    expect(rack).to.equal(`BDEFG${opening.bag.slice(0, 2)}`);
    expect([...bag].sort()).to.eql([...`${opening.bag.slice(2)}A?`].sort());
    expect(play(opening, { exchange: 'A?' }).bag).to.equal(bag);
    expect(play({ ...opening, exchanges: 1 }, { exchange: 'A?' }).bag).not.to.equal(bag);
  });

  it('allows three, while the bag holds seven', () => {
    const codeWith = (fields, exchange = 'A') => play({ ...opening, ...fields }, { exchange }).code;
    expect(codeWith({ exchanges: 2, bag: 'EEEEEEE' })).to.equal(undefined);
    expect(codeWith({ exchanges: 3 })).to.equal('no-exchange-allowed');
    expect(codeWith({ bag: 'EEEEEE' })).to.equal('no-exchange-allowed');
    expect(codeWith({}, 'AA')).to.equal('not-on-the-rack');
    expect(codeWith({}, '')).to.equal('not-a-move');
  });

  it('is blocked only with no play and no exchange', () => {
    const endingWith = (fields) =>
      RULES.tiles.ending(positionWith({ board: FOR, rack: 'QQ', ...fields }), small);
    expect(endingWith({})).to.equal(undefined);
    expect(endingWith({ exchanges: 3 })).to.equal('blocked');
    expect(endingWith({ bag: 'EEEEEE' })).to.equal('blocked');
    expect(endingWith({ exchanges: 3, rack: 'QX' })).to.equal(undefined);
  });

  it('copies only the cells and letters of a move', () => {
    const move = { placement: [{ cell: 114, letter: 'e', id: 1 }], exchange: 'A' };
    expect(play({ ...opening, board: FOR }, move).move).to.eql({ placement: placed('8J', 'e') });
  });
});

describe('tiles: the generator', () => {
  /** Every position of a game of random plays and exchanges. */
  function randomGame(seed) {
    const random = seededRandom(seed);
    const positions = [openingPosition('tiles', tiles.deal(seed))];
    for (let now = positions[0]; !RULES.tiles.ending(now, en); now = positions.at(-1)) {
      const plays = tiles.moves(now.board, now.rack, en);
      const exchange = shuffled(now.rack, random).slice(random(7)).join('');
      let outcome = RULES.tiles.play(now, { exchange }, en);
      if (outcome.refused || (plays.length && random(8))) {
        outcome = RULES.tiles.play(now, plays[random(plays.length)], en);
      }
      positions.push(advance(now, outcome));
    }
    return positions;
  }
  const forGames = (numRuns, check) =>
    fc.assert(
      fc.property(fc.string(), (seed) => void check(randomGame(seed))),
      { seed: 1, numRuns },
    );

  it('tries a blank in each place of a doubled letter', () => {
    const found = tiles.moves(EMPTY_BOARD, 'TO?', small).map(keyOf);
    expect(found).to.include.members([
      keyOf({ placement: placed('8H', 'tOT'), points: 4 }),
      keyOf({ placement: placed('8H', 'TOt'), points: 4 }),
    ]);
  });

  it('finds nothing for an empty or useless rack', () => {
    expect(tiles.moves(FOR, '', small)).to.eql([]);
    expect(tiles.bestMove(FOR, 'QQ', small)).to.equal(undefined);
  });

  it('conserves the 100 tiles', () => {
    forGames(10, (positions) => {
      for (const { board, rack, bag, dealt } of positions) {
        const all = [...board.replaceAll('.', '')]
          .map((letter) => tileOf(letter, english))
          .concat(...rack, ...bag);
        expect(all.sort().join('')).to.equal([...dealt].sort().join(''));
        expect(rack.length).to.equal(Math.min(7, rack.length + bag.length));
      }
    });
  });

  it('gives each play once, at the score that the judge gives it, and knows the best', () => {
    forGames(2, (positions) => {
      for (const { board, rack } of positions) {
        const plays = tiles.moves(board, rack, en);
        const misjudged = plays.filter(
          ({ placement, points }) => tiles.judge(board, placement, en, rack).points !== points,
        );
        expect(misjudged).to.eql([]);
        expect(new Set(plays.map(keyOf)).size).to.equal(plays.length);
        expect(tiles.bestMove(board, rack, en)?.points ?? -1).to.equal(
          plays.reduce((most, { points }) => Math.max(most, points), -1),
        );
      }
    });
  });

  it('misses no play of three tiles or fewer that the judge accepts', () => {
    const orders = (rack) =>
      [...rack].flatMap((tile) => [
        tile,
        ...orders(rack.replace(tile, '')).map((rest) => tile + rest),
      ]);
    forGames(2, (positions) => {
      for (const position of positions.filter((_, index) => index % 8 === 0)) {
        const { board } = position;
        const rack = position.rack.replaceAll('?', '').slice(0, 3);
        const accepted = new Set();
        for (let start = 0; start < 225; start++) {
          for (const step of [1, 15]) {
            const line = Array.from({ length: 15 }, (_, index) => start + index * step);
            const cells = line.filter((cell) => board[cell] === '.');
            for (const order of orders(rack)) {
              const placement = [...order].map((letter, index) => ({ cell: cells[index], letter }));
              const { refused, points } = tiles.judge(board, placement, en, rack);
              if (!refused) accepted.add(keyOf({ placement, points }));
            }
          }
        }
        expect(tiles.moves(board, rack, en).map(keyOf).sort()).to.eql([...accepted].sort());
      }
    });
  });
});
