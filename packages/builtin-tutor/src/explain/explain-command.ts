import type { TutorSandbox } from "@shellyard/agent";
import { code } from "@shellyard/agent";
import { describeProgram, outline } from "@shellyard/policy";
import { explainMode } from "./file-mode.ts";
import { type Manual, readManual } from "./manual.ts";

export interface Part {
  text: string;
  meaning: string;
  /** A name or a text, about which there is nothing more to say. */
  isPlain?: boolean;
}

export interface Explanation {
  /** Empty when the text is not valid bash. */
  parts: Part[];
  markdown: string;
}

type SimpleCommand = ReturnType<typeof outline>["commands"][number];
type Argument = SimpleCommand["args"][number];

const MOST_COMMANDS = 12;
const ARGUMENT = "an argument";
const OPERATORS: Readonly<Record<string, string>> = {
  "|": "a pipe: the output of the command on the left becomes the input of the one on the right",
  "&&": "runs the next command only if this one succeeded",
  "||": "runs the next command only if this one failed",
  ";": "then runs the next command, whatever happened",
  "&": "leaves the command running in the background",
  ">": "sends the output to this file, replacing what it held",
  ">>": "adds the output to the end of this file",
  "<": "reads the input from this file",
  "<<": "reads the input from the lines below, up to this word",
  "<<<": "uses this text as the input",
  "2>": "sends error messages to this file",
  "2>>": "adds error messages to the end of this file",
  "&>": "sends both the output and error messages to this file",
  ">&": "sends the output wherever this stream goes (1 is output, 2 is errors)",
  "2>&": "sends error messages wherever this stream goes (1 is output)",
};

/** Explains a command line part by part, from its parse and the sandbox's manual. Runs none of it. */
export async function explainCommand(command: string, sandbox: TutorSandbox): Promise<Explanation> {
  const { valid, commands } = outline(command);
  if (!valid) {
    const markdown = "That is not valid bash. Look for a quote or a bracket that is not closed.";
    return { parts: [], markdown };
  }
  const parts: Part[] = [];
  for (const simple of commands.slice(0, MOST_COMMANDS)) {
    parts.push(...(await explainSimple(simple, sandbox)));
  }
  const lines = parts.map(({ text, meaning }) => `- ${code(text)}: ${meaning}`);
  const more = commands.length - MOST_COMMANDS;
  if (more > 0) lines.push(`- and ${more} more commands: ask about those separately`);
  return { parts, markdown: lines.join("\n") };
}

async function explainSimple(command: SimpleCommand, sandbox: TutorSandbox): Promise<Part[]> {
  const parts: Part[] = [];
  if (command.name) {
    const [first, ...others] = command.args;
    const subcommand = command.name === "git" && /^[a-z]/.test(first?.text ?? "") && first?.text;
    const words = subcommand ? [command.name, subcommand] : [command.name];
    const known = subcommand ? undefined : describeProgram(command.name);
    const needsManual = !known || command.args.some(({ text }) => text.startsWith("-"));
    const manual = await readManual(needsManual ? words.join("-") : "", sandbox);
    const meaning = known ?? manual.summary ?? "a program that has no manual page here";
    parts.push({ text: words.join(" "), meaning: meaning.replace(/\.$/, "") });
    const args = explainArguments(subcommand ? others : command.args, manual);
    const mode = command.name === "chmod" ? args.find(({ isPlain }) => isPlain) : undefined;
    const rights = mode && explainMode(mode.text);
    parts.push(
      ...args.map((arg) => (rights && arg === mode ? { text: arg.text, meaning: rights } : arg)),
    );
  }
  for (const { operator, target } of command.redirects) {
    parts.push({ text: `${operator} ${target}`, meaning: OPERATORS[operator] ?? "a redirection" });
  }
  if (command.next) parts.push({ text: command.next, meaning: OPERATORS[command.next] ?? "" });
  return parts;
}

function explainArguments(args: readonly Argument[], manual: Manual): Part[] {
  const parts: Part[] = [];
  const rest = args.map(({ text }) => text);
  let optionsEnded = false;
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (optionsEnded || !/^-./.test(word)) {
      const meaning = explainWord(word);
      parts.push({ text: word, meaning, isPlain: meaning === ARGUMENT });
    } else if (word === "--") {
      optionsEnded = true;
      parts.push({ text: word, meaning: "ends the options: what follows may begin with a dash" });
    } else {
      parts.push(...explainOptions(word, rest, manual));
    }
  }
  return parts;
}

/** Explains one word of options, and takes from `rest` the value of the last if it needs one. */
function explainOptions(word: string, rest: string[], { options }: Manual): Part[] {
  const unknown = "an option that the manual does not list";
  const [name = word] = word.split("=");
  const whole = options.get(name);
  if (whole || word.startsWith("--")) {
    const value = whole?.value && name === word ? rest.shift() : undefined;
    return [{ text: value ? `${word} ${value}` : word, meaning: whole?.meaning ?? unknown }];
  }
  if (/^-\d+$/.test(word)) return [{ text: word, meaning: "a number, given as an option" }];

  const parts: Part[] = [];
  for (let at = 1; at < word.length; at++) {
    const letter = `-${word[at]}`;
    const option = options.get(letter);
    if (!option) return [{ text: word, meaning: unknown }];
    const value = option.value && (word.slice(at + 1) || rest.shift());
    parts.push({ text: value ? `${letter} ${value}` : letter, meaning: option.meaning });
    if (option.value) break;
  }
  return parts;
}

function explainWord(word: string): string {
  if (word === ".") return "the current directory";
  if (word === "..") return "the directory above this one";
  if (word === "~") return "your home directory";
  if (word.startsWith("'")) return "text that is passed on exactly as it is written";
  if (/\$\(|`/.test(word)) return "the shell puts the output of the inner command here";
  if (/\$[\w{?]/.test(word)) return "the shell puts the variable's value here";
  if (word.startsWith('"')) return "text that the quotes keep together as one argument";
  if (/[*?]|\[.+\]/.test(word)) return "a pattern: the shell puts the names that match it here";
  if (/\{.*(,|\.\.).*\}/.test(word))
    return "the shell makes one word for each choice in the braces";
  return ARGUMENT;
}
