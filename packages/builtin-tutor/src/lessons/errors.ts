import type { PastCommand } from "@shellyard/agent";
import { code } from "@shellyard/agent";
import { type FileView, outline } from "@shellyard/policy";
import { distance } from "fastest-levenshtein";
import { block, listed } from "../prose.ts";
import { lookUp } from "../scene/look-up.ts";
import { nearestPaths } from "../scene/nearest-paths.ts";
import { spokenName } from "../scene/selection.ts";
import type { Lesson } from "./lesson.ts";
import { PROGRAMS } from "./programs.ts";

type Failure = Omit<PastCommand, "actor">;

const CAUSES: [RegExp, string][] = [
  [/not a directory/i, "Part of that path is a file, where a folder was needed."],
  [
    /is a directory|-r not specified/i,
    "That name is a folder, and the command expected a file. `ls` shows what is in a folder, and `cp` and `rm` need `-r` to work on one.",
  ],
  [
    /directory not empty/i,
    "The folder still has something in it. Empty it first, or use `rm -r` to delete it with its contents.",
  ],
  [/file exists/i, "Something with that name already exists. Use it, or choose another name."],
  [
    /are the same file|into itself|subdirectory of itself/i,
    "The source and the destination are the same place.",
  ],
  [
    /permission denied|operation not permitted/i,
    "Your user does not have permission for that. `ls -l` shows who may read, write and execute a file. A script of your own needs `chmod +x` before it can be run.",
  ],
  [/read-only file system/i, "That place cannot be written to. Keep your files in your workspace."],
  [/no space left/i, "The workspace is full. `du -sh *` shows what takes the room."],
  [
    /(?:invalid|unrecognized|unknown|illegal) (?:option|predicate)/i,
    "The command does not have that option. `--help` lists those it has. If it is a file's name that starts with a dash, write `./` before it.",
  ],
  [
    /missing (?:\w+ )*operand|requires an argument|^usage:/im,
    "The command needs more arguments than it was given, such as the name of a file.",
  ],
  [
    /too many arguments|extra operand/i,
    "The command got more arguments than it takes. A name with spaces needs quotes around it.",
  ],
  [/unexpected EOF|unterminated/i, "A quote or a bracket was opened and never closed."],
  [
    /syntax error/i,
    "The line could not be parsed. Look just before the place that the message names.",
  ],
  [/took too long/i, "It ran past the time limit."],
];

const BY_EXIT_CODE = new Map([
  [130, "It was interrupted with Ctrl-C."],
  [137, "It was killed, most likely for using too much memory."],
]);

/** Why a command failed, from its own error message and the real file names. */
export async function diagnose(failure: Failure, files: FileView): Promise<Lesson> {
  const { command, exitCode, output } = failure;
  const cause = await causeOf(failure, files);
  const said = output.trim() === "" ? "." : `:${block(output)}`;
  return {
    ...cause,
    text: `${code(command)} failed with exit code ${exitCode}${said}\n\n${cause.text}`,
  };
}

async function causeOf(failure: Failure, files: FileView): Promise<Lesson> {
  const { command, exitCode, output } = failure;
  const unknown = /([^\s:]+): command not found/.exec(output)?.[1];
  if (unknown) return unknownProgram(unknown);
  if (/no such file/i.test(output)) return missingPath(failure, files);
  const cause =
    CAUSES.find(([message]) => message.test(output))?.[1] ?? BY_EXIT_CODE.get(exitCode ?? 0);
  if (cause) return { text: cause };
  if (exitCode === 1 && /\bgrep\b/.test(command) && output === "") {
    return {
      text: "Nothing is broken: `grep` exits with 1 when no line matches. Check the spelling, or add `-i` to ignore case.",
    };
  }
  return {
    text: "I do not recognise this failure. Going through the command part by part may show the cause.",
    next: ["Explain my last command"],
  };
}

function unknownProgram(name: string): Lesson {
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

async function missingPath({ command, cwd, output }: Failure, files: FileView): Promise<Lesson> {
  const named = outline(command).paths.filter((path) => output.includes(path));
  for (const path of named.slice(0, 5)) {
    if (await lookUp(files, cwd, path)) continue;
    const nearest = await nearestPaths(files, cwd, path);
    const advice =
      nearest.length > 0
        ? `Did you mean ${listed(nearest.map(code), "or")}?${nearest.some((name) => name.includes(" ")) ? " A name with spaces needs quotes around it." : ""}`
        : "Names are case-sensitive, and are looked up from the folder that you are in.";
    const next = nearest.slice(0, 1).map((name) => `Show ${spokenName(name)}`);
    return { text: `${code(path)} does not exist. ${advice}`, next };
  }
  return { text: "A path in the command does not exist. `ls` shows the names that do." };
}
