import { code, type Proposal, type Situation } from "@shellyard/agent";
import { explainParts } from "./answers/explain.ts";
import { nextHint, pointAtProgram } from "./answers/hints.ts";
import { Question } from "./grammar/question.ts";
import type { Context } from "./grammar/rule.ts";
import { written } from "./grammar/words.ts";
import { changesFiles, interpret } from "./interpret.ts";
import { expectedAfter, MOST_STEPS, type PlannedStep } from "./plan.ts";
import type { Message } from "./prose/prose.ts";
import { describeUnresolved, reply } from "./reply.ts";
import { describeStep, succeeded } from "./report.ts";
import { MOST_CHARACTERS, readRequest } from "./request.ts";
import type { Action } from "./skills/action.ts";
import { focusAfter, printsPaths } from "./workspace/focus.ts";
import { Workspace } from "./workspace/workspace.ts";

/** Yields each proposal of a turn, and is resumed with the situation that it led to. */
export type Proposals<Last = Proposal> = AsyncGenerator<Proposal, Last, Situation>;

/** With hints only, the tutor still helps a student to see where they are. */
const RUN_WITH_HINTS = /^(?:pwd|ls|history \d+)$/;
const STOPPED = "I stopped there, and did not do the rest.";

/** Runs nothing unless the whole request is understood. */
export async function* answerRequest(situation: Situation): Proposals {
  const say = (message: Message): Promise<Proposal> =>
    reply([message], new Workspace(situation.sandbox.files, situation.cwd), situation);
  if (situation.request.length > MOST_CHARACTERS)
    return say({
      text: `I can read up to ${MOST_CHARACTERS} characters at a time. Ask me one piece of that.`,
    });
  const { steps, context } = await readRequest(situation);
  if (!Array.isArray(steps)) return say(await describeUnresolved(steps, situation));
  const objection = objectionTo(steps);
  if (objection) return say({ text: objection });
  const { said, workspace } = yield* carryOut(steps, context, situation);
  return reply(said, workspace, situation);
}

/** Why steps that are each understood are not to be carried out. */
function objectionTo(steps: readonly PlannedStep[]): string | undefined {
  if (steps.length > MOST_STEPS)
    return `That is more than ${MOST_STEPS} steps, so I have not started. Give me a few at a time.`;
  const meanings = steps.map(({ meaning }) => meaning);
  const remarks = meanings.filter((meaning) => meaning.kind === "remark");
  if (remarks.length === meanings.length)
    return remarks.find(({ ifAlone }) => ifAlone)?.ifAlone ?? "All right. Nothing has changed.";
  const hasChange = meanings.some((meaning) => "action" in meaning && changesFiles(meaning.action));
  return hasChange && remarks.some(({ forbids }) => forbids === "changes")
    ? "One part of that asks for a change and another forbids one, so I have not started. Say only what I should do."
    : undefined;
}

/** Takes the steps in order, and stops at the first that does not succeed. */
async function* carryOut(
  steps: readonly PlannedStep[],
  start: Context,
  opening: Situation,
): Proposals<{ said: Message[]; workspace: Workspace }> {
  let [context, situation] = [start, opening];
  const said: Message[] = [];
  const onlyExplain = steps.some(
    ({ meaning }) =>
      ("isAsked" in meaning && meaning.isAsked) ||
      ("forbids" in meaning && meaning.forbids === "commands"),
  );
  for (const [index, { words, meaning: planned }] of steps.entries()) {
    const stop = (message: Message) => {
      const rest = index < steps.length - 1 ? [{ ...message, text: STOPPED }] : [];
      return { said: [...said, message, ...rest], workspace: context.workspace };
    };
    // The steps before may not have left the files as planned, so the words are read afresh.
    const meaning =
      context === start
        ? planned
        : await interpret(words, { ...context, effort: { left: Infinity } });
    if (!meaning || meaning instanceof Question)
      return stop({
        text: `I could not go on with ${code(written(words))}. ${meaning?.text ?? ""}`,
      });
    if (meaning.kind === "answer") said.push(await meaning.answer(situation));
    if (meaning.kind !== "action") {
      context = expectedAfter(meaning, context);
      continue;
    }

    const { action } = meaning;
    if (situation.mode === "hints" && !RUN_WITH_HINTS.test(action.command)) {
      said.push(
        situation.task?.hints.length ? nextHint(situation) : pointAtProgram(action.command),
      );
      break;
    }
    let outcome: Message;
    if (onlyExplain) {
      const parts = await explainParts(action.command, situation.sandbox);
      outcome = { text: `Use ${code(action.command)}. I have not run it.\n\n${parts}` };
    } else {
      situation = yield await propose(action, situation);
      const [step] = situation.rounds.at(-1)?.steps ?? [];
      if (!step) break;
      outcome = await describeStep(action, step, situation);
      if (!succeeded(step)) return stop(outcome);
      if (step.status === "ran") {
        const workspace = new Workspace(situation.sandbox.files, situation.cwd);
        context = { ...context, workspace, focus: focusAfter(context.focus, step) };
        said.push(outcome);
        continue;
      }
    }
    // It was only shown, so what it would find is not known to the steps after it.
    if (printsPaths(action.command)) return stop(outcome);
    context = expectedAfter(meaning, context);
    said.push(outcome);
  }
  return { said, workspace: context.workspace };
}

async function propose(action: Action, { mode, sandbox }: Situation): Promise<Proposal> {
  const { command, call = { name: "run_command", arguments: { command } } } = action;
  if (!action.effects || mode !== "do") return { kind: "calls", calls: [call] };
  const text = `The command for that is ${code(command)}.\n\n${await explainParts(command, sandbox)}`;
  return { kind: "calls", calls: [call], text: text.trim() };
}
