import type { Intervention, Moment, Trajectory } from "../trajectory.ts";
import { answerDrift, falseClaim } from "./detectors/mutation.ts";
import {
  broadSearch,
  oversizedScript,
  protocolFault,
  repetition,
  timesTried,
} from "./detectors/progress.ts";
import { type InterventionKind, intervene, openingHint } from "./interventions.ts";
import { observe } from "./observation.ts";
import { reviewAnswer } from "./review.ts";
import type { Signal } from "./signal.ts";
import { type State, stateOf } from "./state.ts";

/** Steps that must pass before the same advice is given again. */
const COOL_DOWN = 3;
/** Replies that may be sent back in one turn. The next is let through, marked unverified. */
const GATE_BUDGET = 2;
const GATE_KINDS: readonly string[] = [
  "verify-before-finishing",
  "implement-verify-answer",
  "gather-evidence",
  "commit-gate",
] satisfies InterventionKind[];

/** Says whether to step in at one moment of a turn. It depends on its arguments alone. */
export function monitor(trajectory: Trajectory, moment: Moment): Intervention | undefined {
  const state = stateOf(trajectory);
  const hinting = trajectory.mode === "hints";
  switch (moment.at) {
    case "start":
      return hinting ? undefined : openingHint(state.goal.mode);
    case "before-step":
      return beforeStep(state, moment.tool, moment.command);
    case "after-result":
      return afterResult(state);
    case "before-answer":
      // A hint leaves the work to the student, so it can only be wrong in claiming to have done it.
      return beforeAnswer(
        state,
        hinting ? falseClaim(state, moment.answer) : reviewAnswer(state, moment.answer)[0],
      );
  }
}

function hasCooledDown({ interventions, steps }: State, kind: InterventionKind): boolean {
  const last = interventions.findLast((intervention) => intervention.kind === kind);
  return !last || steps.length - last.afterSteps >= COOL_DOWN;
}

function beforeStep(state: State, tool: string, command: string): Intervention | undefined {
  if (timesTried(state.steps, command) >= 2) {
    const signal: Signal = {
      detector: "repetition",
      reason: "That command has been tried twice already.",
    };
    // An actor who asks again straight after being stopped has no other idea.
    const insists =
      state.steps.at(-1)?.status === "blocked" && state.steps.at(-1)?.command === command;
    return intervene(
      "break-the-loop",
      signal,
      state,
      insists ? { blocks: true, expects: "reply" } : { blocks: true },
    );
  }
  const script = oversizedScript(state, command);
  if (script && hasCooledDown(state, "block-oversized-script")) {
    return intervene("block-oversized-script", script, state, { blocks: true, expects: "command" });
  }
  const cwd = state.steps.at(-1)?.cwd ?? "/";
  const drift = answerDrift(
    state,
    observe({ tool, command, cwd, status: "suggested", exitCode: null, output: "" }),
  );
  // The goal's mode is a guess, so this advises, and leaves forbidding to the policy.
  return drift && hasCooledDown(state, "read-only-hint")
    ? intervene("read-only-hint", drift, state, { blocks: false })
    : undefined;
}

function afterResult(state: State): Intervention | undefined {
  // The loop itself explains the first unusable call.
  const faults = state.steps.filter(({ status }) => status === "invalid").length;
  const signal =
    (faults > 1 ? protocolFault(state) : undefined) ?? repetition(state) ?? broadSearch(state);
  return signal && hasCooledDown(state, "break-the-loop")
    ? intervene("break-the-loop", signal, state, { blocks: false })
    : undefined;
}

function beforeAnswer(state: State, signal: Signal | undefined): Intervention | undefined {
  if (!signal) return undefined;
  if (state.interventions.filter(({ kind }) => GATE_KINDS.includes(kind)).length >= GATE_BUDGET) {
    const summary = `The reply is unverified. ${signal.reason}`;
    return { kind: "commit-gate", message: summary, summary, blocks: false, unverified: true };
  }
  const kind = gateKind(state, signal);
  if (signal.inWordingOnly)
    return intervene(kind, signal, state, { blocks: true, expects: "reply" });
  if (signal.look && !state.handedOver)
    return intervene(kind, signal, state, { blocks: true, expects: { command: signal.look } });
  const needsCommand =
    !state.handedOver &&
    (kind !== "commit-gate" || (state.ran.length === 0 && state.goal.mode === "state"));
  return intervene(
    kind,
    signal,
    state,
    needsCommand ? { blocks: true, expects: "command" } : { blocks: true },
  );
}

function gateKind({ goal, ran }: State, { detector }: Signal): InterventionKind {
  const unchecked = detector === "unverified-mutation";
  if (goal.mode === "hybrid" && (unchecked || ran.length === 0)) return "implement-verify-answer";
  if (unchecked) return "verify-before-finishing";
  const needsLook = detector === "weak-evidence" || (goal.mode === "answer" && ran.length === 0);
  return needsLook ? "gather-evidence" : "commit-gate";
}
