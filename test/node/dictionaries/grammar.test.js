import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { adjectiveParadigms } from '../../../tools/dictionaries/icelandic/grammar/adjectives.ts';
import { nounParadigms } from '../../../tools/dictionaries/icelandic/grammar/nouns.ts';
import { formsOf } from '../../../tools/dictionaries/icelandic/grammar/paradigm.ts';
import { verbParadigms } from '../../../tools/dictionaries/icelandic/grammar/verbs.ts';

/** Each line is a headword and more forms of it, which one paradigm must make together. */
function inflects(paradigmsOf, lines) {
  for (const line of lines.trim().split('\n')) {
    const forms = line.trim().split(' ');
    it(forms[0], () => {
      const lacking = paradigmsOf(forms[0])
        .map((paradigm) => forms.filter((form) => !formsOf(paradigm).includes(form)))
        .sort((a, b) => a.length - b.length);
      assert.deepEqual(lacking[0], []);
    });
  }
}

describe('nouns', () => {
  it('have their sixteen forms, and no others', () => {
    const forms = `saga sögu sögur sögum sagna sagan söguna sögunni sögunnar sögurnar sögunum
      sagnanna`.split(/\s+/);
    const made = nounParadigms('saga').map((p) => [...new Set(formsOf(p))].sort().join());
    assert.ok(made.includes(forms.sort().join()));
  });

  inflects(
    nounParadigms,
    `hestur hest hesti hests hestar hestum hesturinn hestinum hestsins hestarnir hestanna
     bíll bíl bíls bílar bíllinn bílnum bílunum
     hamar hamri hamars hamrar hömrum hamarinn hamrinum hömrunum
     fjörður fjörð firði fjarðar firðir fjörðum fjarða firðinum
     bekkur bekk bekkjar bekkir bekkjum bekkja
     læknir lækni læknis læknar læknirinn lækninum
     penni penna pennar pennum penninn pennanum pennans
     nemandi nemanda nemendur nemendum nemendurnir
     gjöf gjafar gjafir gjöfum gjöfin gjöfina gjöfinni gjafanna
     bók bókar bækur bókum bækurnar
     kerling kerlingu kerlingar kerlingin kerlinguna kerlingunni
     pöntun pöntunar pantanir pantana pöntunin
     brú brúar brýr brúm brúin brúna brúnni brúnna
     barn barni barns börn börnum barnið börnin barnanna
     hreiður hreiðri hreiðrið hreiðrin hreiðrum
     kvæði kvæðis kvæðum kvæðið kvæðinu kvæðin
     tré trés tréð trénu
     hlé hléi hléið hléinu hléin
     auga augu augum augna augað augun augans
     buxur buxum buxna buxurnar`,
  );
});

describe('adjectives', () =>
  inflects(
    adjectiveParadigms,
    `svalur svöl svalt svalan svölum svals svalrar svalari svalastur svölust
     blár blá blátt bláan blárri blás bláastur
     nýr ný nýtt nýjan nýjum nýrri nýjastur
     sæll sæl sælt sælli sællar sælastur
     stór stórt stórri stærri stærstur
     fagur fögur fagurt fagran fögrum fagurrar
     heppinn heppin heppið heppnir heppnum heppinnar heppnari
     glaður glöð glatt glöðum`,
  ));

describe('verbs', () =>
  inflects(
    verbParadigms,
    `kalla kallar köllum kallaði kölluðum kallaðu kallandi kallast kölluðust kallaður kölluð
     heyra heyri heyrir heyrði heyrðum heyrt heyrðu heyrist heyrður
     leiða leiði leiddi leiddum leitt leiddur
     telja tel telur teljum taldi töldum teldi talið teldu talinn taldir
     bíta bít bítur beit beist bitum bitið bitinn
     bjóða býð býður bauð bauðst buðum byði boðið bjóddu
     hverfa hverf hverfur hvarf hurfum hyrfi horfið
     binda bind batt bundum byndi bundið
     fara fer ferð fór fórst fórum færi farið farðu
     hlaupa hleyp hljóp hlupum hlypi hlaupið
     vaxa vex óx óxt uxum yxi
     sjá sé sérð sá sást sæi sæjum séð sjáðu
     kaupa kaupir keypti keyptir keyptum kauptu keyptur
     útbúa útbý útbjó útbjuggum útbyggjum útbúinn`,
  ));

it('an irregular verb is not also given a strong class', () => {
  const made = ['hafa', 'núa', 'ná'].flatMap(verbParadigms).flatMap(formsOf);
  assert.deepEqual(
    ['héfu', 'nuu', 'néu'].filter((form) => made.includes(form)),
    [],
  );
});
