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
  readonly positionals: string[];
  private readonly values: Record<string, unknown[] | undefined>;

  constructor(args: string[], options: Record<string, Option>) {
    const types = Object.entries(options).map(([name, { value }]) => [
      name,
      { type: value ? 'string' : 'boolean', multiple: true },
    ]);
    try {
      const parsed = parseArgs({
        args,
        options: Object.fromEntries(types),
        allowPositionals: true,
      });
      this.positionals = parsed.positionals;
      this.values = parsed.values as Record<string, unknown[]>;
    } catch (error) {
      throw new UsageError((error as Error).message.replaceAll('\n', ' '));
    }
    const twice = Object.keys(options).find(
      (name) => !options[name].repeats && this.all(name).length > 1,
    );
    if (twice) throw new UsageError(`--${twice} is given twice.`);
  }

  has(name: string): boolean {
    return name in this.values;
  }

  all(name: string): string[] {
    return this.values[name]?.map(String) ?? [];
  }

  text(name: string): string | undefined {
    return this.all(name).at(0);
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    const given = this.text(name);
    const choice = choices.find((choice) => choice === given?.trim().toLowerCase());
    if (given === undefined || choice) return choice;
    throw new UsageError(`--${name} takes ${choices.join(' or ')}, not ${quote(given)}.`);
  }

  wholeNumber(name: string, most: number, least = 1): number | undefined {
    const given = this.text(name)?.trim();
    if (given === undefined) return undefined;
    if (/^\d+$/.test(given) && Number(given) >= least && Number(given) <= most)
      return Number(given);
    throw new UsageError(
      `--${name} takes a whole number from ${least} to ${most}, not ${quote(given)}.`,
    );
  }

  /** The one argument that is not an option. */
  only(what: string): string {
    const [first, second] = this.positionals;
    if (!first) throw new UsageError(`Name the ${what}.`);
    if (second !== undefined) throw new UsageError(`Name one ${what}: ${quote(second)} is extra.`);
    return first;
  }
}
