import type { Command } from './command.ts';

export const usageOf = ({ name, takes }: Command): string => `Usage: solo-game ${name} ${takes}`;

function columns(rows: [string, string][]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
}

export function helpFor(command: Command): string[] {
  const options = Object.entries(command.options).map(
    ([name, { value = '', help, repeats }]): [string, string] => [
      `--${name} ${value}`,
      repeats ? `${help}; may be repeated` : help,
    ],
  );
  return [
    usageOf(command),
    '',
    `${command.summary}.`,
    ...command.details.split('\n'),
    '',
    'Options:',
    ...columns([...options, ['-h, --help', 'Show this help']]),
  ];
}

export const overviewOf = (commands: Command[]): string[] => [
  'Usage: solo-game COMMAND [ARGUMENTS]',
  '',
  'Commands:',
  ...columns(commands.map(({ name, summary }) => [name, summary])),
  '',
  'Run "solo-game COMMAND --help" for its arguments, or "solo-game --version".',
];
