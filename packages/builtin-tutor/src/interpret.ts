import type { Situation } from "@shellyard/agent";
import { code, resolvePath } from "@shellyard/agent";
import { outline } from "@shellyard/policy";
import { plainClause } from "./language/courtesy.ts";
import { isProgram, isShellCommand } from "./language/shell-command.ts";
import { DELETE, LITERAL, mentions, OPENER, whole } from "./language/words.ts";
import type { Lesson } from "./lessons/lesson.ts";
import { PROGRAMS, programFor } from "./lessons/programs.ts";
import { answerQuestion } from "./lessons/questions.ts";
import { block } from "./prose.ts";
import { Question } from "./scene/question.ts";
import { Reading } from "./scene/reading.ts";
import type { Selection } from "./scene/selection.ts";
import { planAction } from "./skills/index.ts";
import { showFile } from "./skills/read.ts";
import type { Action } from "./skills/skill.ts";

export type Meaning =
  | { kind: "action"; action: Action }
  /** The student asked how it is done, not to have it done. */
  | { kind: "how-to"; action: Action }
  | { kind: "lesson"; lesson: Lesson }
  | { kind: "question"; question: Question }
  /** A remark such as "I have a file called a.txt", which only sets the subject. */
  | { kind: "remark"; about: string[] }
  | { kind: "unknown"; name?: string | undefined };

export const HOW_TO = whole(
  "(?:how (?:do|can|could|would|should|does) (?:i|you|one|we)|how (?:i|you) (?:can|would|could)|how to|" +
    "(?:what|which) (?:is the )?command (?:(?:do|can|would|should) i use |is used |will |would )?(?:to|for)?|" +
    "what (?:do|should|would) i type to|is there a (?:way|command) to|what happens (?:if|when) i) ?(.+)",
);
const RUN = whole("(?:run|execute|type|try|do|enter)(?: (?:the|this) command)?:? (.+)");
const FORBIDS = whole("(?:do not|never|without|no need to) .+");

/** What one clause of a request means, given the real files. */
export async function interpret(reading: Reading, situation: Situation): Promise<Meaning> {
  try {
    return await meaningOf(reading, situation);
  } catch (error) {
    if (error instanceof Question) return { kind: "question", question: error };
    throw error;
  }
}

async function meaningOf(reading: Reading, situation: Situation): Promise<Meaning> {
  const { clause } = reading;
  if (FORBIDS.test(clause)) return remarkOn(namedFiles(reading));
  const typed = typedCommand(reading);
  if (typed) return { kind: "action", action: asTyped(typed, reading) };
  const lesson = await answerQuestion(reading, situation);
  if (lesson) return { kind: "lesson", lesson };
  const wish = HOW_TO.exec(clause)?.[1];
  if (wish) return howTo(new Reading(reading.scene, plainClause(wish), reading.literals));

  const action = planAction(reading);
  if (action) return { kind: "action", action };
  // These are for the student's own terminal.
  const interactive = PROGRAMS.get(
    /^edit /i.test(clause)
      ? "nano"
      : /^clear (?:the|my) (?:screen|terminal)$/i.test(clause)
        ? "clear"
        : "",
  );
  if (interactive) return { kind: "lesson", lesson: interactive };
  const named = namedFiles(reading);
  const [only] = named;
  const isRequest =
    whole(`(?:${OPENER}|if|unless|is|are|can)\\b.*`).test(clause) ||
    isProgram(clause.split(" ")[0] ?? "");
  // Any other question about one file is best answered by the file.
  const isQuestion = /^(?:what|who|which|when|how|summari[sz]e|tell|describe|explain|read)\b/i.test(
    clause,
  );
  if (
    only?.first.kind === "file" &&
    named.length === 1 &&
    (isQuestion || whole(LITERAL).test(clause)) &&
    !mentions(clause, DELETE)
  ) {
    return { kind: "action", action: showFile(only) };
  }
  const [, home] = /^(?:it|the answer) (?:is|should be) in (.+)$/i.exec(clause) ?? [];
  const source = reading.one(home, "file");
  if (source) return { kind: "action", action: showFile(source) };
  const isRemark = /^(?:i|we|my|there|it|this|that|the|you)\b/i.test(clause) && !isRequest;
  return isRemark ? remarkOn(named) : { kind: "unknown", name: reading.unknownName };
}

function remarkOn(files: readonly Selection[]): Meaning {
  return { kind: "remark", about: files.map(({ first }) => first.path) };
}

function namedFiles({ clause, scene, literals }: Reading): Selection[] {
  const quiet = new Reading(scene, clause, literals);
  return (clause.match(new RegExp(LITERAL, "gu")) ?? []).flatMap((word) => {
    const found = quiet.one(word);
    return found?.first.kind ? [found] : [];
  });
}

function howTo(reading: Reading): Meaning {
  const general = programFor(reading.clause.replace(/^(\w+?)s\b/, "$1"));
  try {
    const action = planAction(reading);
    const aboutAnyFile =
      /\b(?:an?|some) (?:new )?(?:file|folder|directory|word)\b(?! (?:called|named))/i.test(
        reading.clause,
      );
    if (action && !(aboutAnyFile && general)) return { kind: "how-to", action };
  } catch (error) {
    if (!(error instanceof Question && general)) throw error;
  }
  return general ? { kind: "lesson", lesson: general } : { kind: "unknown" };
}

/** The shell command that the clause is, or asks to have run. */
function typedCommand({ clause, literals }: Reading): string | undefined {
  const phrase = RUN.exec(clause)?.[1] ?? clause;
  const command = literals.value(phrase);
  if (command.startsWith("history")) return undefined;
  if (literals.isQuoted(phrase)) {
    const backticks = literals.written(phrase).startsWith("`");
    return isProgram(command.split(" ")[0] ?? "") || (backticks && command.includes(" "))
      ? command
      : undefined;
  }
  const toldToRun = /^(?:run|execute)/i.test(clause) && isProgram(command.split(" ")[0] ?? "");
  return toldToRun || isShellCommand(phrase, literals) ? command : undefined;
}

export function asTyped(command: string, { scene }: Reading): Action {
  const { commands, kind, paths, changedPaths } = outline(command);
  const [program = ""] = commands.map(({ name }) => name ?? "");
  const summary = commands[0]?.summary;
  const named = changedPaths.length > 0 ? changedPaths : paths;
  return {
    command,
    why: PROGRAMS.get(program)?.text ?? (summary ? `${code(program)}: ${summary}` : ""),
    report: (output) =>
      output === "" ? "It succeeded, and printed nothing." : `It printed:${block(output)}`,
    changes: kind !== "inspection" || program === "cd",
    mayFindNothing: ["grep", "diff"].includes(commands.at(-1)?.name ?? ""),
    about: named.map((path) => ({
      path: resolvePath(scene.cwd, path),
      kind: program === "mkdir" ? "directory" : undefined,
    })),
    next: ["Explain my last command"],
  };
}
