import { html } from 'lit';
import type { GameUi, MoveInput, PlayMove, Puzzle } from '../../../screens/board/game-ui.ts';
import { Controller, type BoardHost } from '../../../screens/shared/controller.ts';
import type { Outcome } from '../../move.ts';

class ClaimInput extends Controller<Puzzle & { play: PlayMove }, BoardHost> implements MoveInput {
  setPuzzle(puzzle: Puzzle) {
    this.setState(puzzle);
  }

  showHint(outcome?: Outcome) {
    this.host.announce(outcome?.words[0].text ?? '');
  }

  render() {
    const { position, play } = this.state;
    return html`${[...position.board].map(
      (letter, cell) =>
        html`<button part="cell" @click=${() => this.attempt(play({ cell }))}>${letter}</button>`,
    )}`;
  }
}

export const ui: GameUi = {
  createInput: (host, puzzle, play) => new ClaimInput(host, { ...puzzle, play }),
  picture: ({ board }, { label }) => html`<p role="img" aria-label=${label}>${board}</p>`,
};
