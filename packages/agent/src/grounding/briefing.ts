import { posix } from "node:path";
import { explainCommand, telling } from "../explain/explain-command.ts";
import { relativePath } from "../paths.ts";
import { factsFor } from "../phrasebook/facts.ts";
import { type WorkedExample, workedExample } from "../phrasebook/worked-example.ts";
import { clip, estimateTokens } from "../prompting/tokens.ts";
import type { PastCommand, Situation } from "../proposer.ts";
import { isAboutUnix } from "../request/about-unix.ts";
import { commandIn } from "../request/command-in.ts";
import { asksOnlyToExplain, asksWhatWentWrong } from "../request/intent.ts";
import { pathWord } from "../tools/tools.ts";
import { isAmbiguous } from "./ambiguity.ts";
import { diagnose } from "./diagnose.ts";
import { mentionedIn } from "./mentions.ts";
import { newEntries } from "./new-path.ts";
import { type Entry, survey } from "./survey.ts";

/** What a model is shown with the request. It is fixed for the turn, so that a prompt only grows. */
export interface Briefing {
  cwd: string;
  files: string;
  /** The paths that the request refers to, as they must be typed. */
  paths: string;
  guidance: string;
  studentCommands: string;
  manual: string;
  example?: WorkedExample | undefined;
  /** Absolute, and not all shown. One that the request asks to have made is among them. */
  realPaths: string[];
  /** A question about Unix, for which no command is of use. */
  isLesson: boolean;
  /** What the reply has to say, where the files settle that and no command is needed. */
  toSay?: string | undefined;
}

const MOST_SURVEYED = 200;
const FILE_LIST_SIZE = 120;
const MOST_STUDENT_COMMANDS = 5;

export async function prepareBriefing(
  situation: Situation,
  notes: readonly string[],
): Promise<Briefing> {
  const { request, cwd, sandbox } = situation;
  const explaining = asksOnlyToExplain(request);
  const command = explaining ? commandIn(request) : undefined;
  const parts = command ? telling((await explainCommand(command, sandbox)).parts) : [];
  const entries = await survey(sandbox.files, cwd, MOST_SURVEYED);
  // In a question about Unix, a word that is also a file's name is seldom meant as one.
  const mentioned = mentionedIn(request, entries).filter(
    ({ path }) => !explaining || /\bmy\b/i.test(request) || request.includes(posix.basename(path)),
  );
  const nearest = situation.mode === "hints" ? undefined : await workedExample(request, mentioned);
  const isUnclear = !explaining && isAmbiguous(request, mentioned, cwd);
  const example = explaining || isUnclear || nearest === "lesson" ? undefined : nearest;
  const toMake = newEntries(request, example?.template ?? "", mentioned, cwd);
  const isGeneral = mentioned.length === 0 && isAboutUnix(request, nearest === "lesson");
  const own = situation.recentCommands.filter(({ actor }) => actor === "student");
  const last = situation.recentCommands.at(-1);
  const asksWhy = last?.actor === "student" && asksWhatWentWrong(request);
  const diagnosis = asksWhy ? await diagnose(last, sandbox.files) : undefined;
  const facts = explaining || isGeneral ? factsFor(request) : [];
  return {
    cwd,
    // Shown names that the question is not about, a small model answers with one of them.
    files: isGeneral ? "" : listFiles(entries, mentioned, cwd),
    paths: [...mentioned, ...toMake].map((entry) => nameOf(entry, cwd)).join(" "),
    example,
    realPaths: [...entries, ...toMake].map(({ path }) => path),
    isLesson: isGeneral || command !== undefined,
    toSay: isUnclear ? whichOf(mentioned, cwd) : diagnosis,
    guidance: notes.map((note) => `- ${note}`).join("\n"),
    studentCommands: describeStudentCommands(own),
    manual: [...parts.map(({ text, meaning }) => `${text}: ${meaning}`), ...facts].join("\n"),
  };
}

function whichOf(entries: readonly Entry[], cwd: string): string {
  const names = entries.map((entry) => `\`${nameOf(entry, cwd)}\``);
  return `Which one do you mean: ${names.join(" or ")}?`;
}

/** As many names as are cheap to read: those that the request mentions, and then the nearest. */
function listFiles(entries: readonly Entry[], mentioned: readonly Entry[], cwd: string): string {
  // Once the request's own paths are found, the others matter less.
  const most = mentioned.length > 0 ? FILE_LIST_SIZE / 2 : FILE_LIST_SIZE;
  let size = 0;
  const listed = new Set(
    [...new Set([...mentioned, ...entries])].filter((entry) => {
      size += estimateTokens(nameOf(entry, cwd)) + 1;
      return size <= most;
    }),
  );
  const names = entries.filter((entry) => listed.has(entry)).map((entry) => nameOf(entry, cwd));
  if (names.length < entries.length) names.push("and more");
  return names.join(", ") || "none";
}

/** A path as it must be typed. A line break in it must not pass for a line of the prompt. */
function nameOf({ path, isDirectory }: Entry, cwd: string): string {
  const word = pathWord(relativePath(cwd, path)) + (isDirectory ? "/" : "");
  return /\p{Cc}/u.test(word) ? `$${word.replaceAll("\n", "\\n").replace(/\p{Cc}/gu, "?")}` : word;
}

/** The student's latest commands, with the output of the last and of those that failed. */
function describeStudentCommands(all: readonly PastCommand[]): string {
  const own = all.slice(-MOST_STUDENT_COMMANDS);
  const lines = own.flatMap(({ command, exitCode, output }, index) => [
    `$ ${clip(command, 60)}`,
    exitCode !== 0 || index === own.length - 1 ? clip(output.trim(), 80) : "",
    exitCode === 0 ? "" : `(exit code ${exitCode ?? "unknown"})`,
  ]);
  return lines.filter(Boolean).join("\n");
}
