import { code, type PastCommand, resolvePath } from "@shellyard/agent";
import { outline, quote } from "@shellyard/policy";
import { distance } from "fastest-levenshtein";
import { block, listed, type Message, spoken } from "../prose/prose.ts";
import { similarPaths } from "../workspace/names.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { PROGRAMS } from "./programs.ts";

type Failure = Omit<PastCommand, "actor">;

const CANNOT_EXECUTE = 126;
const MOST_ARGUMENTS = 8;

/** Each cause, after a pattern of the error messages that show it. */
const CAUSES = Object.entries({
  "not a directory": "Part of that path is a file, where a folder was needed.",
  "is a directory|-r not specified":
    "That name is a folder, and the command expected a file. `ls` shows what is in a folder, and `cp` and `rm` need `-r` to work on one.",
  "directory not empty":
    "The folder still has something in it. Empty it first, or use `rm -r` to delete it with its contents.",
  "file exists": "Something with that name already exists. Use it, or choose another name.",
  "are the same file|into itself|subdirectory of itself":
    "The source and the destination are the same place.",
  "permission denied|operation not permitted":
    "Your user does not have permission for that. `ls -l` shows who may read, write and execute a file.",
  "read-only file system": "That place cannot be written to. Keep your files in your workspace.",
  "no space left": "The disk is full. `du -sh *` shows what takes the room.",
  "(?:invalid|unrecognized|unknown|illegal) (?:option|predicate)":
    "The command does not have that option. `--help` lists those it has. If it is a file's name that starts with a dash, write `./` before it.",
  "missing (?:\\w+ )*operand|requires an argument|^usage:":
    "The command needs more arguments than it was given, such as the name of a file.",
  "too many arguments|extra operand": "The command got more arguments than it takes.",
  "unexpected EOF while looking": "A quote or a bracket was opened and never closed.",
  "syntax error":
    "The line could not be parsed. Look just before the place that the message names.",
  "^\\(It took too long": "It ran past the time limit.",
});

const BY_EXIT_CODE = new Map([
  [130, "It was interrupted with Ctrl-C."],
  [137, "It was killed, most likely for using too much memory."],
]);

/** Why a command failed. A cause is named only if the command's own error message bears it out. */
export async function diagnose(failure: Failure, workspace: Workspace): Promise<Message> {
  const { command, exitCode, output } = failure;
  const cause = await causeOf(failure, workspace);
  const said = output.trim() === "" ? "." : `:${block(output)}`;
  return {
    ...cause,
    text: `${code(command)} failed with exit code ${exitCode}${said}\n\n${cause.text}`,
  };
}

/** The lines of the output that are complaints, and not the contents of some file. */
function errorsIn({ command, output }: Failure): string {
  const programs = ["bash", ...outline(command).commands.map(({ name }) => name)];
  const isError = (line: string): boolean =>
    /^(?:usage:|\(It took too long|\S+: line \d+: )/i.test(line) ||
    programs.includes(/^(?:\S*\/)?-?([^\s:]+): /.exec(line)?.[1] ?? " ");
  return output.split(/\r?\n/).filter(isError).join("\n");
}

async function causeOf(failure: Failure, workspace: Workspace): Promise<Message> {
  const { command, exitCode, output } = failure;
  const errors = errorsIn(failure);
  const unknown = /([^\s:]+): command not found/.exec(errors)?.[1];
  if (unknown) return unknownProgram(unknown);
  if (exitCode === CANNOT_EXECUTE && /permission denied/i.test(errors))
    return { text: "The file is not executable. `chmod +x` makes it so." };
  const split = await splitName(failure, errors, workspace);
  if (split)
    return {
      text: `A space splits a name into separate words. Put it in quotes: ${code(quote(split))}.`,
    };
  if (/no such file/i.test(errors)) return missingPath(failure, errors, workspace);
  const cause =
    CAUSES.find(([message]) => new RegExp(message, "im").test(errors))?.[1] ??
    BY_EXIT_CODE.get(exitCode ?? 0);
  if (cause) return { text: cause };
  if (exitCode === 1 && outline(command).commands.at(-1)?.name === "grep" && output.trim() === "") {
    return {
      text: "Nothing is broken: `grep` exits with 1 when no line matches. Check the spelling, or add `-i` to ignore case.",
    };
  }
  return {
    text: "I do not recognise this failure. Going through the command part by part may show the cause.",
    next: ["Explain my last command"],
  };
}

function unknownProgram(name: string): Message {
  const letters = (word: string): string => [...word].sort().join("");
  const known = [...PROGRAMS.keys()];
  const meant =
    known.find((program) => program !== name && letters(program) === letters(name.toLowerCase())) ??
    known.find((program) => distance(program, name) === 1);
  const text = `The command was not found: no program called ${code(name)} is installed.`;
  return meant
    ? { text: `${text} It looks like a typo for ${code(meant)}.`, next: [`What does ${meant} do?`] }
    : { text: `${text} Check the spelling. A script in this folder is run as \`./name\`.` };
}

function complainsOf(errors: string, word: string): boolean {
  const words = errors.split(/[\s:'‘’"]+/);
  return word.includes(" ") ? errors.includes(word) : words.includes(word);
}

/** A real path that reached a program as several arguments, as in `cat tax form.pdf`. */
async function splitName(
  { command, cwd }: Failure,
  errors: string,
  workspace: Workspace,
): Promise<string | undefined> {
  const tooMany = /too many arguments|extra operand/i.test(errors);
  if (!tooMany && !/no such file|not a directory/i.test(errors)) return undefined;
  for (const { args } of outline(command).commands) {
    const words = args.slice(0, MOST_ARGUMENTS).map(({ value }) => value);
    for (let start = 0; start < words.length; start++) {
      for (let end = words.length; end > start + 1; end--) {
        const pieces = words.slice(start, end);
        const isBlamed = tooMany || pieces.some((piece) => complainsOf(errors, piece));
        const path = pieces.join(" ");
        if (isBlamed && (await workspace.entry(resolvePath(cwd, path))).kind) return path;
      }
    }
  }
  return undefined;
}

async function missingPath(
  { command, cwd }: Failure,
  errors: string,
  workspace: Workspace,
): Promise<Message> {
  const { paths, commands } = outline(command);
  const words = commands.flatMap(({ args }) => args.map(({ value }) => value));
  const blamed = [...words, ...paths].filter((path) => complainsOf(errors, path));
  for (const path of blamed.slice(0, MOST_ARGUMENTS)) {
    if ((await workspace.entry(resolvePath(cwd, path))).kind) continue;
    const similar = await similarPaths(workspace, path);
    const advice =
      similar.length > 0
        ? `Did you mean ${listed(similar.map(code), "or")}?`
        : "Names are case-sensitive, and are looked up from the folder that you are in.";
    const next = similar.slice(0, 1).map((name) => `Show ${spoken(name)}`);
    return { text: `${code(path)} does not exist. ${advice}`, next };
  }
  return { text: "A path that it needs does not exist. `ls` shows the names that do." };
}
