import { resolvePath } from "@shellyard/agent";
import { describeProgram, type OutlinedCommand, outline } from "@shellyard/policy";
import { Question } from "../grammar/question.ts";
import type { Context, Result } from "../grammar/rule.ts";
import { FUNCTION_WORDS } from "../grammar/vocabulary.ts";
import { literal, quotationOf, type Words, written } from "../grammar/words.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** Programs whose names also begin sentences. They need an option or a pipe to count as commands. */
const ALSO_ENGLISH = new Set(
  `find locate make zip unzip tar sort which who help test time type read write yes more install join
  split look link rename set let exit last top history open view go print see return select expand
  fold watch wait as at file cut paste kill sleep sum free patch export clear less true false command
  column script source declare continue break shift reset sync w`.split(/\s+/),
);
const LONE_COMMANDS = new Set(["who", "make", "free"]);

export function isProgram(name: string): boolean {
  return describeProgram(name) !== undefined;
}

function hasShellSyntax(line: string): boolean {
  return /(?:^| )--?\w|[|<>]|\$[({\w]|&&/.test(line);
}

/** Whether the line parses as bash, and calls only known programs and scripts. */
function couldBeCommand(line: string): boolean {
  const { valid, commands } = outline(line);
  const isScript = /^(?:\.{1,2}|~)\/\S/.test(line);
  const isKnown = ({ name }: OutlinedCommand, index: number): boolean =>
    isProgram(name) || name === "" || (isScript && index === 0);
  return valid && commands.length > 0 && commands.every(isKnown) && !/^[A-Z]\w*(?: |$)/.test(line);
}

/** Whether each argument is one that a sentence would not have: an option, a path, a real name. */
async function hasOnlyArguments(command: OutlinedCommand, workspace: Workspace): Promise<boolean> {
  const { name, args, redirects } = command;
  const exists = async (path: string): Promise<boolean> =>
    (await workspace.entry(resolvePath(workspace.cwd, path))).kind !== undefined;
  if (name === "echo" || name === "printf")
    return redirects.length > 0 || !args.some(({ text }) => /^(?:to|into|in|and|then)$/.test(text));
  const operands = args.filter(({ text }) => !text.startsWith("-"));
  let strays = 0;
  for (const [index, { text }] of args.entries()) {
    // In `rm my notes.txt` the student means one file, and the shell would take two.
    if (await exists(`${text} ${args[index + 1]?.text}`)) return false;
    if (/^-.*\./.test(text) && (await exists(text))) return false;
    const isValue = /^-[\w-]+$/.test(args[index - 1]?.text ?? "");
    if (!/^[\p{L}'’]+,?$|,$/u.test(text) || /^'.*'$/.test(text) || (await exists(text))) continue;
    if (FUNCTION_WORDS.has(text.toLowerCase()) && text.length > 1) return false;
    if (isValue || name === "git") continue;
    // One plain word may be a new name or a pattern, but only at either end.
    const isAtEnd = [operands[0], operands.at(-1)].includes(args[index]);
    if (!isAtEnd || (name === "rm" && operands.length > 1) || ++strays > 1) return false;
  }
  return true;
}

/** Whether a line is beyond doubt a shell command, and not a sentence that begins like one. */
export async function isCommand(line: string, workspace: Workspace): Promise<boolean> {
  if (!couldBeCommand(line) || /[^$*]\?$|,$|\w\.$/.test(line)) return false;
  const { commands } = outline(line);
  const first = commands[0]?.name ?? "";
  if (ALSO_ENGLISH.has(first) && !hasShellSyntax(line) && !LONE_COMMANDS.has(line)) return false;
  const checks = await Promise.all(commands.map((each) => hasOnlyArguments(each, workspace)));
  return checks.every(Boolean);
}

/** A command within a sentence. */
export async function command(words: Words, { workspace }: Context): Promise<Result<string>> {
  const line = literal(words);
  // One word in ordinary quotes, such as "test", is a name or a text.
  if (quotationOf(words) !== undefined)
    return /^`|\s/.test(written(words)) && couldBeCommand(line) ? line : undefined;
  if (await isCommand(line, workspace)) return line;
  const [program = ""] = line.split(" ");
  const looksLikeOne = !ALSO_ENGLISH.has(program) || hasShellSyntax(line);
  if (!looksLikeOne || !couldBeCommand(line) || line.includes("`")) return undefined;
  return new Question("Is that a command, to be run exactly as you wrote it?", {
    about: words,
    options: [`\`${line}\``],
    isGuess: true,
  });
}
