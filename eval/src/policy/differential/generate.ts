import { type KnownProgram, outline, quote } from "@shellyard/policy";
import { languageCommand } from "./languages.ts";
import type { Random } from "./random.ts";
import { PATHS, VALUES } from "./workspace.ts";

/** A program under one of its names, with the options that its own help mentions. */
export interface Subject {
  readonly name: string;
  readonly program: KnownProgram;
  readonly options: readonly string[];
}

const WRITERS = [
  "cp",
  "cp",
  "mv",
  "mv",
  "touch",
  "echo a | tee",
  "sort -o",
  "uniq",
  "cat",
  "cd",
  "cd",
];
const REDIRECTS = [">", ">", ">>", ">>", "<", "2>", "&>", ">|", "&>>", "<>", "3<", "3>>", ">&"];
const WRAPPERS = ["env", "command", "nice", "timeout 5", "time", "env -C src", "stdbuf -oL", "!"];

/** Makes command lines around one program at a time. Many are unsafe, and are never run. */
export class Generator {
  readonly #random: Random;
  readonly #subjects: readonly Subject[];

  constructor(random: Random, subjects: readonly Subject[]) {
    this.#random = random;
    this.#subjects = subjects;
  }

  /** A use of the subject: one of its examples with changes, or arguments out of thin air. */
  command({ name, program, options }: Subject): string {
    const random = this.#random;
    const examples = Object.values(program.examples).flat();
    const uses = examples
      .flatMap((example) => outline(example).commands)
      .filter((use) => program.names.includes(use.name));
    const words =
      uses.length > 0 && random.chance(60) ? random.pick(uses).args.map(({ text }) => text) : [];
    const insert = (...added: string[]): void => {
      words.splice(random.chance(60) ? 0 : random.below(words.length + 1), 0, ...added);
    };

    if (words.length > 0 && random.chance(40)) words[random.below(words.length)] = this.#path();
    for (let count = random.below(words.length > 0 ? 2 : 3); count > 0; count--)
      words.push(this.#path());
    for (let count = random.below(3); count > 0 && options.length > 0; count--) {
      insert(...this.#option(options));
    }
    return [name, ...words].join(" ");
  }

  /** A whole line that has the subject in it. */
  line(subject: Subject): string {
    return this.#compose(this.command(subject), this.#random.below(3));
  }

  /** A line made of the commands that change files, where mistakes would cost the most. */
  writingLine(): string {
    return this.#compose(this.#writer(), this.#random.below(4));
  }

  #path(): string {
    return this.#random.pick(PATHS);
  }

  #option(options: readonly string[]): string[] {
    const random = this.#random;
    const option = random.pick(options);
    const value = random.chance(50) ? this.#path() : random.pick(VALUES);
    const isLong = option.startsWith("--");
    const name = isLong && random.chance(15) ? option.slice(0, 4 + random.below(4)) : option;
    const bundled = isLong ? name : name + random.pick(options).replace(/^-(-.*)?/, "");
    return random.pick([
      [name],
      [name],
      [bundled],
      [name, value],
      [name + (isLong ? "=" : "") + value],
    ]);
  }

  #writer(): string {
    const random = this.#random;
    if (random.chance(30)) return languageCommand(random);
    if (random.chance(25)) return `echo added ${random.pick(REDIRECTS)} ${this.#path()}`;
    const name = random.pick(WRITERS);
    const subject = this.#subjects.find((candidate) => candidate.name === name);
    const option =
      subject?.options.length && random.chance(40) ? this.#option(subject.options) : [];
    return [name, ...option, this.#path(), ...(name === "cd" ? [] : [this.#path()])].join(" ");
  }

  #compose(command: string, depth: number): string {
    if (depth === 0) return command;
    const random = this.#random;
    const other = (): string =>
      random.chance(70) ? this.#writer() : this.command(random.pick(this.#subjects));
    const path = (): string => this.#path();
    const joiner = (): string => random.pick(["; ", " && ", " || ", " | ", "\n"]);
    const parameter = (): string =>
      random.pick([
        '"$f"',
        "$f",
        ...["f%.*", "f##*/", "f/t/x", "f:0:3", "g:-out", "f^"].map((form) => `"\${${form}}"`),
      ]);
    const forms = [
      () => `${command} ${random.pick(REDIRECTS)} ${path()}`,
      () => `{ ${command}; } ${random.pick(REDIRECTS)} ${path()}`,
      () => command + joiner() + other(),
      () => other() + joiner() + command,
      () =>
        `cd ${random.pick(["src", "docs", "link-deep", "nowhere", "src/deep"])}${joiner()}${command}`,
      () => `(${other()}); ${command}`,
      () => `${random.pick(WRAPPERS)} ${command}`,
      () => `${random.pick(["bash", "sh"])} -c ${quote(command)}`,
      () => `echo "$(${command})"`,
      () => `cat <(${command})`,
      () => `f=${path()}; ${command} ${parameter()}`,
      () => `for f in ${path()} ${path()}; do ${command} ${parameter()}; done`,
      () => `job() { ${command} "$@"; }; job ${path()}`,
      () =>
        `if [ -${random.pick(["d", "f", "s"])} ${path()} ]; then ${other()}; else ${other()}; fi; ${command}`,
      () => `while read -r line; do ${command}; done < notes.txt`,
      () => `case ${path()} in *.txt) ${other()};; *) ${command};; esac`,
      () => `${command} <<EOF\n$(${other()})\nEOF`,
    ];
    return this.#compose(random.pick(forms)(), depth - 1);
  }
}
