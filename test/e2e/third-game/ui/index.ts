import { html } from 'lit';
import { Controller } from '../../../screens/shared/controller.ts';

class ClaimInput extends Controller {
  setPuzzle(puzzle) {
    this.setState(puzzle);
  }

  showHint(outcome) {
    this.host.announce(outcome.words[0].text);
  }

  render() {
    const { position, play } = this.state;
    return html`${[...position.board].map(
      (letter, cell) =>
        html`<button part="cell" @click=${() => this.attempt(play({ cell }))}>${letter}</button>`,
    )}`;
  }
}

export const ui = {
  createInput: (host, puzzle, play) => new ClaimInput(host, { ...puzzle, play }),
  picture: ({ board }, { label }) => html`<p role="img" aria-label=${label}>${board}</p>`,
};
