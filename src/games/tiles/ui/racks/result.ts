import { html, nothing, type TemplateResult } from 'lit';
import { pointsOf } from '../../../position.ts';
import { positionOf } from '../../../../records/positions.ts';
import type { GameRecord } from '../../../../records/record.ts';
import type { BoardHost } from '../../../../screens/shared/controller.ts';
import { knownPlacing } from '../../../../screens/shared/ranks.ts';
import { wordLink, wordSourceOf } from '../../../../screens/shared/word-links.ts';
import type { State } from '../../../../session/state.ts';
import type { TilePosition } from '../../types.ts';
import { renderMark, topPoints, type RackTurn } from './turns.ts';

/** A play's main word, which links to its meaning, and its points. */
export function renderPlay(
  { view, store }: BoardHost,
  record: GameRecord,
  play?: RackTurn['top'],
): TemplateResult {
  if (!play) return html`<span class="play">–</span>`;
  const [word] = play.words;
  const name = word ? wordLink(store, wordSourceOf(record), word.text) : view.t('passed');
  return html`<span class="play">${name} <b>${play.points}</b></span>`;
}

/** Each turn's rack, the player's play, a friend's if there is one, and the top. */
export function renderTurns(host: BoardHost, record: GameRecord, view: State): TemplateResult {
  const { t, rival } = view;
  const { moves, score } = record;
  const tops = moves.reduce((sum, turn) => sum + topPoints(turn), 0);
  // It is more than the tops that were seen if the game was finished early.
  const par = knownPlacing(view)?.par ?? tops;
  const rows = moves.map((turn, index) => {
    const { rack } = positionOf(record, index) as TilePosition;
    return html`
      <tr>
        <th scope="row">${renderMark(turn)}<span class="turn-rack">${index + 1}. ${rack}</span></th>
        <td>${renderPlay(host, record, turn)}</td>
        ${rival ? html`<td>${renderPlay(host, record, rival.moves[index])}</td>` : nothing}
        <td>${renderPlay(host, record, turn.top)}</td>
      </tr>
    `;
  });
  const total = (points: number): TemplateResult => html`<td><b>${points}</b></td>`;
  return html`
    <table class="turns ${rival ? 'versus' : ''}">
      <caption class="strong">
        ${t('shareOfPar', Math.floor((100 * score) / (par || 1)), score, par)}
      </caption>
      <thead>
        <tr>
          <th scope="col"><span class="turn-rack">${t('rack')}</span></th>
          <th scope="col">${t('you')}</th>
          ${rival ? html`<th scope="col">${t('friend')}</th>` : nothing}
          <th scope="col">${t('top')}</th>
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
      <tfoot>
        <tr>
          <td></td>
          ${total(score)} ${rival ? total(pointsOf(rival.moves.slice(0, moves.length))) : nothing}
          ${total(tops)}
        </tr>
      </tfoot>
    </table>
  `;
}
