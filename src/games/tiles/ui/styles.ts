import { css } from 'lit';

export const tileStyles = css`
  .premium > span {
    font-size: max(0.56em, 8px);
    letter-spacing: -0.03em;
  }
  .star > span {
    font-size: 1.2em;
  }
  .letter > span {
    font-size: 1.14em;
  }
  .letter:not(.blank) > span {
    margin: -0.04em 0.2em 0 0;
  }
  small.value {
    position: absolute;
    right: 5%;
    bottom: 4%;
    font-size: 0.5em;
    line-height: 1;
    letter-spacing: -0.06em;
  }
  /* A played blank has no value, and a thinner letter. In italics, I would read as a slash. */
  .letter.blank {
    font-weight: 400;
  }
  .tile.blank::before {
    content: '?';
    font-weight: 400;
    opacity: 0.65;
  }
  path.latest {
    fill: #d9822b;
  }
  rect.latest {
    fill: var(--_deep);
  }
  .latest {
    background-image: linear-gradient(135deg, #d9822b 20%, var(--_deep) 0);
  }
  .pending {
    background-color: var(--_paper);
    box-shadow: inset 0 0 0 1.5px var(--_ink);
    color: var(--_ink);
    touch-action: none;
  }
  .pending > small.value {
    right: 11%;
    bottom: 10%;
  }
  .unknown {
    box-shadow: none;
    outline: 2px dashed var(--_stuck);
    outline-offset: -2px;
  }
  .pending.unknown {
    color: var(--_stuck);
  }
  .cursor {
    position: relative;
  }
  /* An arrow shows a typist which way typing runs. */
  .cursor:focus-visible {
    --_arrow: '';
    --_under-arrow: 0;
  }
  /* A mouse may go on to type too, but its click hides no star and no lesson's premium. */
  @media not all and (pointer: coarse) {
    .cursor:is(:not(.star), .down):not(.marked):focus {
      --_arrow: '';
      --_under-arrow: 0;
    }
  }
  .cursor::after {
    content: var(--_arrow, none);
    position: absolute;
    inset: 0;
    background: var(--_ink);
    clip-path: polygon(25% 42%, 52% 42%, 52% 22%, 82% 50%, 52% 78%, 52% 58%, 25% 58%);
  }
  /* On a played letter it is a small point at the edge. */
  .cursor.letter::after {
    background: var(--_on-accent);
    clip-path: polygon(80% 28%, 100% 46%, 80% 64%);
  }
  .cursor.down::after {
    rotate: 90deg;
  }
  .cursor:not(.letter) > span {
    opacity: var(--_under-arrow, 1);
  }
  .viewport {
    container-type: inline-size;
    aspect-ratio: 1;
    overflow: hidden;
    scrollbar-width: none;
  }
  .zoomed {
    overflow: auto;
    scroll-padding: 44px;
  }
  /* Zooming changes only the scale, so that no square is laid out again. */
  .viewport .grid {
    scale: 1;
    transform-origin: 0 0;
  }
  .zoomed .grid {
    scale: 1.8;
  }
  @container (max-width: 334px) {
    .zoomed .grid {
      scale: 2.2;
    }
  }
  .viewport .grid .cell:focus-visible {
    outline-offset: -1px;
  }
  .bag {
    max-width: 100%;
    padding: 0;
    font-size: 13px;
    text-align: left;
  }
  .bag > span {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  /* It is drawn above the rack, but Tab goes straight from the board to that. */
  .preview {
    order: -1;
  }
  .rack {
    display: flex;
    gap: 3px;
    height: 56px;
    align-items: start;
    justify-content: center;
  }
  .tile {
    position: relative;
    flex: 0 1 48px;
    min-width: 0;
    height: 48px;
    padding: 0;
    border-color: var(--_ink);
    background: var(--_paper);
    box-shadow: 0 2px var(--_ink);
    font-size: 24px;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  .tile[aria-pressed='true'] {
    translate: 0 -4px;
  }
  .tile.away {
    border: 1px dashed var(--_line);
    box-shadow: none;
  }
  .chooser {
    position: absolute;
    inset: 0;
    z-index: 2;
    grid-template-rows: auto minmax(0, max-content);
    gap: 4px;
    background: var(--_paper);
    align-content: center;
  }
  .alphabet {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    grid-auto-rows: minmax(24px, 44px);
    gap: 3px;
  }
  .alphabet button {
    min-height: 0;
    padding: 0;
  }
  .unseen,
  .two-letters {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(38px, 1fr));
    gap: 4px;
    padding: 0;
    list-style: none;
    text-align: center;
  }
  .unseen li {
    padding: 3px 0;
    border-radius: calc(var(--_radius) * 0.75);
    background: var(--_cell);
    font-size: 13px;
  }
  .unseen b {
    display: block;
    font-size: 18px;
    line-height: 1.2;
  }
  .unseen .gone {
    background: none;
    color: var(--_muted);
  }
  .gone b {
    font-weight: 400;
  }
  .cheer {
    position: absolute;
    top: 30%;
    left: 50%;
    z-index: 2;
    padding: 10px 18px;
    border: 3px solid var(--_paper);
    border-radius: var(--_radius);
    background: var(--_ink);
    color: var(--_paper);
    font-size: 24px;
    white-space: nowrap;
    translate: -50%;
    visibility: hidden;
    pointer-events: none;
  }
`;
