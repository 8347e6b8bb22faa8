import { parseArgs } from 'node:util';
import { UsageError } from './errors.ts';
import { quote } from './terminal.ts';

export interface Option {
  /** What stands for the value in the help. An option without one is a switch. */
  value?: string;
  repeats?: boolean;
  help: string;
}

export interface Command {
  /** The words that call it. */
  name: string;
  /** Its arguments, for the usage line. */
  takes: string;
  summary: string;
  /** The rest of the help, above the options. */
  details: string;
  options: Record<string, Option>;
  /** Answers false when the result is a no, such as a record that fails. */
  run(args: Arguments): Promise<boolean>;
}

/** A command's arguments, checked against its options. */
export class Arguments {
  readonly positionals: string[] = [];
  private readonly values = new Map<string, string[]>();

  constructor(args: string[], options: Record<string, Option>) {
    const types = Object.entries(options).map(
      ([name, { value }]) => [name, { type: value ? 'string' : 'boolean' }] as const,
    );
    const { tokens } = parseArgs({
      args,
      options: Object.fromEntries(types),
      strict: false,
      tokens: true,
    });
    for (const token of tokens) {
      if (token.kind === 'positional') this.positionals.push(token.value);
      if (token.kind !== 'option') continue;
      const { name, rawName, value, inlineValue } = token;
      if (!Object.hasOwn(options, name)) throw new UsageError(`There is no option ${rawName}.`);
      const option = options[name];
      if (!option.value && inlineValue) throw new UsageError(`${rawName} takes no value.`);
      if (option.value && (value === undefined || (!inlineValue && value.startsWith('--')))) {
        throw new UsageError(`${rawName} needs a value: ${rawName} ${option.value}.`);
      }
      if (this.has(name) && !option.repeats) throw new UsageError(`${rawName} is given twice.`);
      this.values.set(name, [...this.all(name), value ?? '']);
    }
  }

  has(name: string): boolean {
    return this.values.has(name);
  }

  all(name: string): string[] {
    return this.values.get(name) ?? [];
  }

  text(name: string): string | undefined {
    return this.values.get(name)?.[0];
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    const given = this.text(name);
    const choice = choices.find((choice) => choice === given?.trim().toLowerCase());
    if (given === undefined || choice) return choice;
    throw new UsageError(`--${name} takes ${choices.join(' or ')}, not ${quote(given)}.`);
  }

  wholeNumber(name: string, most: number): number | undefined {
    const given = this.text(name)?.trim();
    if (given === undefined) return undefined;
    if (/^\d+$/.test(given) && Number(given) >= 1 && Number(given) <= most) return Number(given);
    throw new UsageError(`--${name} takes a whole number from 1 to ${most}, not ${quote(given)}.`);
  }

  /** The one argument that is not an option. */
  only(what: string): string {
    const [first, second] = this.positionals;
    if (!first) throw new UsageError(`Name the ${what}.`);
    if (second !== undefined) throw new UsageError(`Name one ${what}: ${quote(second)} is extra.`);
    return first;
  }
}
