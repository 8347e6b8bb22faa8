import { html, type TemplateResult } from 'lit';
import { moveText } from '../../i18n/phrases.ts';
import type { Move, Outcome, Refusal } from '../../games/move.ts';
import { advance, positionOf } from '../../records/positions.ts';
import type { Position } from '../../games/position.ts';
import type { GameRecord } from '../../records/record.ts';
import { analyse, biggestMisses, type Analysis } from '../../session/analysis.ts';
import { pointsOf } from '../../games/position.ts';
import { barChart } from '../shared/charts.ts';
import {
  box,
  button,
  entry,
  iconButton,
  ICONS,
  link,
  paragraph,
  section,
} from '../shared/controls.ts';
import { animateLanding } from '../shared/landing.ts';
import { picture } from '../shared/picture.ts';
import { panel, type Screen, type Stage, type Surface } from '../shared/stage.ts';
import { surfaceFor } from '../shared/surfaces.ts';
import { rackText } from '../tiles/labels.ts';
import type { View } from '../view.ts';

const WATCH_STEP_MS = 1200;
const PERFECT = 100;

/** A finished game move by move, beside the best that there was. */
export function reviewScreen(stage: Stage, record: GameRecord): Screen {
  const { lexicon, requests } = stage.view;
  const analysable =
    lexicon?.name === record.lexicon.name && lexicon.alphabet === record.lexicon.alphabet;
  const analysis: Analysis = { best: [] };
  /** The share of the analysis that is done, while it runs. */
  let progress: number | undefined;
  /** The game on the board: the player's, or the engine's. */
  let line: Outcome[] = record.moves;
  let index = 0;
  let shown = line[0];
  let tried: Outcome | undefined;
  let retry: { surface: Surface; position: Position } | undefined;
  let watching: ReturnType<typeof setTimeout> | undefined;

  const before = (): Position => positionOf({ ...record, moves: line }, index);

  function show(outcome: Outcome): void {
    const { t } = stage.view;
    shown = outcome;
    retry = undefined;
    clearTimeout(watching);
    watching = undefined;
    requests.announce(`${t('moveOf', index + 1, line.length)}: ${moveText(t, outcome)}`);
    stage.afterPaint(() => animateLanding(stage.root, outcome));
  }

  function goTo(to: number, moves = line): void {
    [line, index, tried] = [moves, to, undefined];
    show(line[index]);
  }

  function watch(plan: Outcome[], from = 0): void {
    if (!stage.holds(screen)) return;
    goTo(from, plan);
    if (plan[from + 1]) watching = setTimeout(watch, WATCH_STEP_MS, plan, from + 1);
  }

  const showBoard = (): void => stage.root.querySelector('h2')?.focus();

  async function tryMove(move: Move): Promise<Outcome | Refusal> {
    const outcome = await requests.engine('judge', [before(), move]);
    if (!('refused' in outcome)) show((tried = outcome));
    return outcome;
  }

  function drawStepper({ t }: View): unknown {
    const own = line === record.moves;
    const position = before();
    const option = (name: string, outcome?: Outcome): unknown =>
      button(
        [html`<small>${name}</small>`, outcome ? moveText(t, outcome) : '…'],
        () => outcome && show(outcome),
        {
          kind: 'option',
          pressed: shown === outcome,
        },
      );
    const step = (icon: string, label: string, to: number): TemplateResult =>
      iconButton(icon, label, () => goTo(to), { disabled: !line[to] });
    return [
      picture(t('board'), advance(position, shown), shown, t),
      paragraph(rackText(t, position.rack), 'figures'),
      box(
        'row',
        step(ICONS.left, t('previous'), index - 1),
        box('grow figures', t('moveOf', index + 1, line.length)),
        step(ICONS.right, t('next'), index + 1),
      ),
      own
        ? box(
            'row even',
            option(t('you'), line[index]),
            analysable ? option(t('best'), analysis.best[index]) : '',
            tried && option(t('yourTry'), tried),
          )
        : box('row even', option(t('total', position.score + shown.points), shown)),
      !own
        ? button(t(watching ? 'stop' : 'back'), () =>
            watching ? show(shown) : goTo(0, record.moves),
          )
        : analysable
          ? button(t('tryAgain'), () => {
              retry = { surface: surfaceFor(record.game, stage), position };
              stage.afterPaint(() =>
                stage.root.querySelector<HTMLElement>('.cell[data-focus]')?.focus(),
              );
            })
          : paragraph(t('otherDictionary'), 'muted'),
    ];
  }

  function drawFindings({ t }: View): unknown {
    const { moves } = record;
    const { best, plan } = analysis;
    const complete = best.length === moves.length;
    const bars = moves.map(({ points }, i) => ({
      filled: points,
      whole: best[i]?.points,
      current: line === moves && i === index,
    }));
    const figures = bars.map(({ filled, whole = filled }) => `${filled}/${whole}`).join(', ');
    const misses = biggestMisses(record, analysis).map((i) =>
      entry(`${i + 1}. ${moveText(t, moves[i])}`, moveText(t, best[i]), () => {
        goTo(i, moves);
        show(best[i]);
        showBoard();
      }),
    );
    const planned = pointsOf(plan ?? []);
    const share = Math.floor((100 * record.score) / pointsOf(best) || 0);
    return [
      box(
        'bar row',
        progress === undefined
          ? paragraph(complete && t('shareOfBest', share), 'grow')
          : [
              html`<progress
                class="grow"
                aria-label=${t('analysing')}
                value=${progress}
              ></progress>`,
              link(t('stop'), () => ((progress = undefined), stage.repaint())),
            ],
      ),
      section(t('chart'), barChart(`${t('chart')}: ${figures}`, bars)),
      record.game === 'solo'
        ? box(
            'bar row',
            plan && [
              box('grow', t(planned === PERFECT ? 'perfect' : 'enginesBest', planned)),
              button(t('watch'), () => (watch(plan), showBoard())),
            ],
          )
        : '',
      box('misses stack', section(t('misses'), complete && (misses[0] ? misses : t('noMisses')))),
    ];
  }

  const screen: Screen = (view) =>
    panel(
      stage,
      view.t('review'),
      retry
        ? [
            retry.surface.draw(view, { position: retry.position, play: tryMove }),
            button(view.t('cancel'), () => show(shown)),
          ]
        : [drawStepper(view), analysable ? drawFindings(view) : ''],
    );

  if (analysable) {
    progress = 0;
    let painted = 0;
    analyse(record, requests.engine, analysis, (done) => {
      if (progress === undefined || !stage.holds(screen)) return false;
      progress = done;
      // Progress comes far more often than it is worth drawing.
      if (done - painted > 0.04) {
        painted = done;
        stage.repaint();
      }
      return true;
    })
      .catch(Boolean)
      .then(() => {
        progress = undefined;
        stage.repaint();
      });
  }
  return screen;
}
