import { css } from 'lit';

export const solutionStyles = css`
  .steps {
    padding: 0;
    columns: 2 140px;
    column-gap: 4cqi;
    list-style: none;
  }
  .steps li {
    break-inside: avoid;
    border-top: 1px solid var(--_line);
  }
  .step {
    display: flex;
    gap: 8px;
    align-items: center;
    width: 100%;
    min-height: 36px;
    padding: 0 6px;
    border-radius: 0;
    background: none;
    font-size: 14px;
    font-weight: 400;
    text-align: left;
  }
  .step > :first-child {
    min-width: 2ch;
    text-align: right;
  }
  .step > :not(.grow) {
    white-space: nowrap;
  }
  .on-paper {
    display: none;
  }
  @media screen {
    .step[aria-current] {
      background: var(--_cell);
      box-shadow: inset 3px 0 var(--_strong);
      font-weight: 700;
    }
  }
  @media print {
    .solution {
      --_ink: #000;
      --_strong: #000;
      --_muted: #555;
      --_line: #bbb;
      background: #fff;
      color: #000;
    }
    .solution :is(.on-screen, .link) {
      display: none;
    }
    .on-paper {
      display: flex;
      gap: 16px;
    }
    .on-paper svg {
      flex: 1;
      min-width: 0;
      max-height: 400px;
      fill: #000;
      stroke: none;
      stroke-width: 1;
    }
    .step {
      gap: 6px;
      min-height: 20px;
      padding: 0;
    }
    .step > span {
      font-size: 11px;
    }
    .step > .on-paper {
      min-width: 9ch;
    }
  }
`;
