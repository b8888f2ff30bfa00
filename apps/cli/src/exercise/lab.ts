import {
  GradingError,
  grade,
  observe,
  type Sandboxes,
  type Start,
  sandboxesUntil,
  startOver,
} from "@shellyard/exercises";
import {
  drawVariables,
  type Exercise,
  plainText,
  readAnswer,
  taskText,
  variantOf,
} from "@shellyard/exercises/format";
import { reportResult, type Tries } from "@shellyard/protocol";
import { type Sandbox, snapshotMachines } from "@shellyard/sandbox";

export interface LabCommandContext {
  sandboxes: Sandboxes;
  sandbox: Sandbox;
  exercise: Exercise;
  seed: string;
  start: Start;
  quit(): void;
}

interface Reply {
  text: string;
  exitCode: number;
}

export const USAGE = "lab task | hint | submit ANSWER | answer N TEXT | check | reset | quit";

/** Answers the `lab` command for an author, as the lab does for a student, but keeps no record. */
export function labCommand(
  context: LabCommandContext,
): (args: string[], signal: AbortSignal) => Promise<Reply> {
  const { sandboxes, sandbox, exercise, seed, start, quit } = context;
  const variant = variantOf(exercise, seed);
  const { hints, questions } = variant;
  const answers: Tries = {};
  const history: string[] = [];
  let answer: string | undefined;
  let hintsShown = 0;
  sandbox.terminal.on("command", ({ command }) => history.push(command));

  const show = (markdown: string) => reply(plainText(markdown, sandbox.terminal.size.cols));

  async function check(signal: AbortSignal): Promise<Reply> {
    if (exercise.checks.length + questions.length === 0) {
      return reply("This is a reading: it has nothing to check.", 3);
    }
    const live = await observe(sandbox, exercise, drawVariables(exercise, seed));
    const work = { snapshot: await snapshotMachines(sandbox), answer, answers, live, history };
    const result = await grade(sandboxesUntil(signal, sandboxes), exercise, seed, work);
    return reply(reportResult(result), result.passed ? 0 : 1);
  }

  async function serve([verb, ...words]: string[], signal: AbortSignal): Promise<Reply> {
    if (verb === "task") return show(taskText(variant));
    if (verb === "answer") {
      const given = readAnswer(questions, words);
      answers[given.id] = [given.answer];
      return reply("Saved. `lab check` marks it.");
    }
    if (verb === "check") return check(signal);
    if (verb === "hint") return show(hints[hintsShown++] ?? "There are no more hints.");
    if (verb === "submit" && words.length > 0) {
      answer = words.join(" ");
      return { text: `Your answer: ${answer}\n${(await check(signal)).text}`, exitCode: 0 };
    }
    if (verb === "reset") {
      if (!(await startOver(sandboxes, sandbox, start))) {
        return reply(
          "This machine's programs have been changed. Quit, and try the exercise again.",
          1,
        );
      }
      answer = undefined;
      return reply("The exercise is back at its start.");
    }
    if (verb !== "quit") return reply(`usage: ${USAGE}`, 2);
    quit();
    return reply("");
  }

  return (args, signal) => serve(args, signal).catch((error: Error) => reply(explain(error), 3));
}

/** An author is staff, and may see what a student may not. */
export function explain(error: Error): string {
  return (error instanceof GradingError && error.detail) || error.message;
}

function reply(text: string, exitCode = 0): Reply {
  return { text: `${text}\n`, exitCode };
}
