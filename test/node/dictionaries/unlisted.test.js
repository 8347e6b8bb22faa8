import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fitClass } from '../../../tools/dictionaries/icelandic/fit.ts';
import { completeUnlisted, groupByStem } from '../../../tools/dictionaries/icelandic/unlisted.ts';

/** Weak feminines that rhyme with the made-up headword "snapa". */
const headwords = ['skrap', 'hrap', 'glap', 'slap'].map((root) => {
  const rounded = root.replace('a', 'ö');
  const forms = [`${root}a`, `${root}an`, `${rounded}u`, `${rounded}ur`, `${rounded}urnar`];
  return { lemma: `${root}a`, wordClass: 'noun', forms };
});

function likelyForms(words, listed = []) {
  const owners = new Map([...headwords.flatMap((h) => h.forms), ...listed].map((f) => [f, 1]));
  const none = new Set();
  const sources = {
    owners,
    loose: new Set(words),
    classified: none,
    capitalised: none,
    foreignNames: none,
  };
  const chances = completeUnlisted(words, { noun: fitClass('noun', headwords, sources) });
  return chances.flatMap((forms) => [...forms].filter(([, p]) => p > 0.4).map(([form]) => form));
}

describe('headwords behind loose words', () => {
  it('are sought only where several words share a stem, with or without umlaut', () => {
    assert.deepEqual(groupByStem(['snapan', 'kráka', 'snöpunum', 'snöpu']), [
      ['snap', ['snapan', 'snöpunum', 'snöpu']],
    ]);
  });

  it('give the rest of their forms', () => {
    const forms = likelyForms(['snapan', 'snöpurnar', 'snöpunni']);
    for (const form of ['snapa', 'snöpu', 'snöpum', 'snöpunnar'])
      assert.ok(forms.includes(form), form);
    assert.ok(!forms.includes('snapu'));
  });

  it('are not proposed where lemma-is would have named them', () => {
    assert.deepEqual(likelyForms(['snapan', 'snöpurnar', 'snöpunni'], ['snapa']), []);
  });
});
