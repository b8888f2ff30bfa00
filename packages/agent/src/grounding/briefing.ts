import { explainCommand, telling } from "../explain/explain-command.ts";
import { relativePath } from "../paths.ts";
import { factsFor } from "../phrasebook/facts.ts";
import { type WorkedExample, workedExample } from "../phrasebook/worked-example.ts";
import { estimateTokens } from "../prompting/tokens.ts";
import type { Situation } from "../proposer.ts";
import { isAboutUnix } from "../request/about-unix.ts";
import { commandIn } from "../request/command-in.ts";
import { asksOnlyToExplain } from "../request/intent.ts";
import { type Entry, survey } from "../survey.ts";
import { pathWord } from "../tools/tools.ts";
import { isAmbiguous } from "./ambiguity.ts";
import { isPlainlyNamed, mentionedIn } from "./mentions.ts";
import { newEntries } from "./new-path.ts";
import { describeStudentCommands, diagnosisFor } from "./student-commands.ts";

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

export async function prepareBriefing(
  situation: Situation,
  notes: readonly string[],
): Promise<Briefing> {
  const { request, cwd, sandbox } = situation;
  const explaining = asksOnlyToExplain(request);
  const command = explaining ? commandIn(request) : undefined;
  const parts = command ? telling((await explainCommand(command, sandbox)).parts) : [];
  const entries = await survey(sandbox.files, cwd, MOST_SURVEYED);
  const mentioned = mentionedIn(request, entries).filter(
    (entry) => !explaining || isPlainlyNamed(entry, request),
  );
  const nearest = situation.mode === "hints" ? undefined : await workedExample(request, mentioned);
  const isUnclear = !explaining && isAmbiguous(request, mentioned, cwd);
  const example = explaining || isUnclear || nearest === "lesson" ? undefined : nearest;
  const toMake = newEntries(request, example?.template ?? "", mentioned, cwd);
  const isGeneral = mentioned.length === 0 && isAboutUnix(request, nearest === "lesson");
  const facts = explaining || isGeneral ? factsFor(request) : [];
  return {
    cwd,
    // Shown names that the question is not about, a small model answers with one of them.
    files: isGeneral ? "" : listFiles(entries, mentioned, cwd),
    paths: [...mentioned, ...toMake].map((entry) => nameOf(entry, cwd)).join(" "),
    example,
    realPaths: [...entries, ...toMake].map(({ path }) => path),
    isLesson: isGeneral || command !== undefined,
    toSay: isUnclear ? whichOf(mentioned, cwd) : await diagnosisFor(situation),
    guidance: notes.map((note) => `- ${note}`).join("\n"),
    studentCommands: describeStudentCommands(situation.recentCommands),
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
