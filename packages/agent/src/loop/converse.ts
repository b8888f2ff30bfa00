import type { TurnOutcome } from "@shellyard/protocol";
import type { Gate } from "../gate/gate.ts";
import { advise } from "../grounding/advise.ts";
import type { Secrets } from "../hints/secrets.ts";
import { secondStep } from "../phrasebook/follow-up.ts";
import type { WorkedExample } from "../phrasebook/worked-example.ts";
import { ANSWER_CAUGHT, ANSWER_WITHHELD, DECLINED, OUT_OF_STEPS } from "../prompts/remarks.ts";
import type { Expectation, Proposer, Round, Situation, ToolCall } from "../proposer.ts";
import { readCall } from "../tools/read-call.ts";
import type { Step } from "../trajectory.ts";
import type { Turn } from "../turn.ts";
import { say } from "./say.ts";
import { tryNext } from "./try-next.ts";
import type { Watch } from "./watch.ts";

export interface Conversation {
  turn: Turn;
  proposer: Proposer;
  gate: Gate;
  watch: Watch;
  secrets: Secrets;
  /** The situation before the first step. */
  start: Situation;
  /** The worked example that a model is shown with the request. */
  example?: WorkedExample | undefined;
}

const MOST_ROUNDS = 10;
const MOST_CALLS_AT_ONCE = 20;

/** The tutor's loop: propose, pass the gate, and look at the result, until there is an answer. */
export async function converse(conversation: Conversation): Promise<TurnOutcome> {
  const { turn, proposer, gate, watch, secrets, start } = conversation;
  const { source } = proposer;
  const rounds: Round[] = [];
  const opening = (await watch.consult({ at: "start" }))?.message;
  const mostRounds = turn.maxRounds ?? MOST_ROUNDS;
  let expects = start.expects;

  while (rounds.length < mostRounds) {
    turn.signal.throwIfAborted();
    if (rounds.length === mostRounds - 1) expects = "reply";
    const situation = { ...start, cwd: gate.cwd, rounds: [...rounds], opening, expects };
    const proposal = await proposer.next(situation);
    const round: Round = { proposal, steps: [], advice: [] };
    rounds.push(round);

    if (proposal.kind === "fault") {
      round.advice.push(proposal.problem);
      watch.steps.push(stopped(gate, "invalid", proposal.problem));
    } else if (proposal.kind === "calls") {
      const { text, calls } = proposal;
      if (text && !secrets.foundIn(text)) await say(turn, { text, source });
      expects = await act(calls, round, conversation);
    } else if (secrets.foundIn(proposal.text)) {
      if (rounds.some(({ advice }) => advice.includes(ANSWER_CAUGHT))) {
        await say(turn, { text: ANSWER_WITHHELD, source: "builtin" });
        return "answered";
      }
      round.advice.push(ANSWER_CAUGHT);
      expects = "reply";
    } else {
      const verdict = await watch.consult({ at: "before-answer", answer: proposal.text });
      if (!verdict?.blocks || rounds.length === mostRounds) {
        const ideas = proposal.tryNext ?? (await tryNext(situation));
        const suggestions = ideas.filter((idea) => !secrets.foundIn(idea));
        const unverified = verdict?.blocks || verdict?.unverified || undefined;
        await say(turn, { text: proposal.text, source, suggestions, unverified });
        return "answered";
      }
      round.advice.push(verdict.message);
      expects = verdict.expects;
    }
  }
  await say(turn, { text: OUT_OF_STEPS, source: "builtin" });
  return "out-of-steps";
}

/** Takes each call to the gate, and says what kind of proposal should follow. */
async function act(
  calls: readonly ToolCall[],
  round: Round,
  { gate, watch, start, example }: Conversation,
): Promise<Expectation | undefined> {
  let expects: Expectation | undefined;
  for (const call of calls) {
    const tooMany = round.steps.length >= MOST_CALLS_AT_ONCE;
    const action = tooMany ? { problem: "Too many calls at once." } : readCall(call);
    let step: Step;
    if ("problem" in action) {
      step = { ...stopped(gate, "invalid", action.problem), tool: call.name };
    } else {
      const { tool, command } = action;
      const objection = await watch.consult({ at: "before-step", tool, command });
      if (objection?.blocks) {
        step = { ...stopped(gate, "blocked", objection.message), tool, command };
        expects = objection.expects;
      } else {
        if (objection) round.advice.push(objection.message);
        step = await gate.pass(action);
      }
    }
    round.steps.push(step);
    watch.steps.push(step);
    const advice =
      (await advise(watch.steps, start.sandbox.files, start.request)) ??
      (example && calls.length === 1 ? secondStep(example, start.request, watch.steps) : undefined);
    if (advice?.message) round.advice.push(advice.message);
    expects ??= advice?.expects;
  }
  const remark = await watch.consult({ at: "after-result" });
  if (remark) round.advice.push(remark.message);
  // The next move is the student's once they have said no, or have a command to run.
  if (round.steps.some(({ status }) => status === "declined")) return { replyStart: DECLINED };
  if (round.steps.some(({ status }) => status === "suggested")) return "reply";
  return remark?.expects ?? expects;
}

function stopped({ cwd }: Gate, status: Step["status"], output: string): Step {
  return { tool: "", command: "", cwd, status, exitCode: null, output };
}
