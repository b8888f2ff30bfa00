import { code, type Situation } from "@shellyard/agent";
import { type Context, TooComplex } from "./grammar/rule.ts";
import { type Words, wordsOf } from "./grammar/words.ts";
import { isCommand, isProgram } from "./phrases/command.ts";
import { type PlannedStep, plan, type Unresolved } from "./plan.ts";
import { asTyped } from "./skills/index.ts";
import { focusAfter, NO_FOCUS } from "./workspace/focus.ts";
import { Workspace } from "./workspace/workspace.ts";

export const MOST_CHARACTERS = 2000;
const YES = /^\s*(?:yes|yeah|yep|y|ok|okay|sure)(?:,? please)?[.!\s]*$/i;
const MOST_EFFORT = 750_000;
const MOST_QUESTIONS_IN_A_ROW = 3;

/** A student's message as steps, and the context in which the first of them was read. */
export interface Request {
  context: Context;
  steps: PlannedStep[] | Unresolved;
}

/** Reads the message as a request or, failing that, as the answer to the tutor's last question. */
export async function readRequest(situation: Situation): Promise<Request> {
  const workspace = new Workspace(situation.sandbox.files, situation.cwd);
  const focus = situation.recentCommands.reduce(focusAfter, NO_FOCUS);

  const effort = { left: MOST_EFFORT };

  async function read(message: string, earlier: Situation["pastTurns"]): Promise<Request> {
    const last = earlier.at(-1);
    const ranNothing = last?.commands.length === 0;
    // A command that was only shown, and that the student then ran, is still the subject.
    const isStale = ranNothing && !last.answer.includes(code(focus.lastCommand ?? ""));
    const own = await readAlone(message, { workspace, focus: { ...focus, isStale }, effort });
    // "python" is a command, but after a question it is more likely a name.
    const mayBeName = isProgram(message.trim()) && !/^(?:ls|pwd|cd|help)$/.test(message.trim());
    const isRequest = Array.isArray(own.steps) && !mayBeName && !YES.test(message);
    if (!ranNothing || isRequest || last.request.length > MOST_CHARACTERS) return own;

    const asked = await read(last.request, earlier.slice(0, -1));
    if (Array.isArray(asked.steps) || !last.answer.includes(asked.steps.question?.text ?? "\0"))
      return own;
    const completed = withAnswer(asked.steps, message);
    const request = completed === undefined ? own : await readAlone(completed, asked.context);
    return Array.isArray(request.steps) || request.steps.question ? request : own;
  }
  return read(situation.request, situation.pastTurns.slice(-MOST_QUESTIONS_IN_A_ROW));
}

async function readAlone(message: string, context: Context): Promise<Request> {
  const line = message
    .trim()
    .replace(/^```\w*\n(.*)\n```$/s, "$1")
    .replace(/^\$ /, "");
  if (!line.startsWith("history") && (await isCommand(line, context.workspace)))
    return {
      context,
      steps: [{ words: [], meaning: { kind: "action", action: asTyped(line, context.workspace) } }],
    };
  const words = wordsOf(line);
  const steps = await plan(words, context).catch((error) => {
    if (error instanceof TooComplex) return { words };
    throw error;
  });
  return { context, steps };
}

/** The whole request once more, with an answer in the place that the question was about. */
export function reworded({ words, question }: Unresolved, answer: string): string | undefined {
  const { about, joint } = question?.details ?? {};
  const place: Words = about ?? words;
  const [first, last] = [place[0], place.at(-1)];
  if (!first || !last || !(about || joint)) return undefined;
  const before = about
    ? first.source.slice(0, first.start)
    : `${last.source.slice(0, last.end)} ${joint} `;
  return before + answer + last.source.slice(last.end);
}

function withAnswer(unresolved: Unresolved, message: string): string | undefined {
  const { options = [], next = [] } = unresolved.question?.details ?? {};
  const answer = message
    .trim()
    .replace(/^(?:(?:call|name) it|i mean|in|into|to) |,? please\.?$|[.!]$/gi, "");
  if (YES.test(message)) {
    const [only, ...others] = options;
    return only && others.length + next.length === 0 ? reworded(unresolved, only) : undefined;
  }
  // "a folder" picks one of two whole requests, if there were no other steps to lose.
  const [chosen, ...alike] = next.filter((request) =>
    request
      .toLowerCase()
      .split(" ")
      .includes(answer.toLowerCase().replace(/^an? | it$/g, "")),
  );
  const isOnlyStep = unresolved.words.length === wordsOf(unresolved.words[0]?.source ?? "").length;
  if (chosen && alike.length === 0 && options.length === 0 && isOnlyStep) return chosen;
  // More than a name would be a new request that was not understood.
  const isName = wordsOf(answer).length === 1 && !answer.includes("?");
  return isName || options.includes(answer) ? reworded(unresolved, answer) : undefined;
}
