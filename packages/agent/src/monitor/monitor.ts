import type { Intervention, Moment, Trajectory } from "../turn/trajectory.ts";
import { falseClaim } from "./detectors/changes.ts";
import { inventedFile, neverLooked } from "./detectors/evidence.ts";
import * as progress from "./detectors/progress.ts";
import type { Signal } from "./detectors/signal.ts";
import { observe } from "./state/observation.ts";
import { type State, stateOf } from "./state/state.ts";

const OPENING_HINTS = {
  answer: "Run a command that shows the answer.",
  state: "Do it with a command.",
  hybrid: "Do each part with a command.",
};
const ON_A_STEP = {
  "read-only-hint": "Commands that only read should be enough.",
  "break-the-loop": "Try something different, or reply with what you have found.",
  "block-oversized-script": "Start with one short command.",
};
const ON_A_REPLY = {
  "gather-evidence": "Run one command that shows the answer.",
  "verify-before-finishing": "Look at the files and try again, or say what happened.",
  "implement-verify-answer": "Make the change, then answer from the output.",
  "commit-gate": "Do what is missing, or say only what happened.",
};
const ADVICE = { ...ON_A_STEP, ...ON_A_REPLY };
type Kind = keyof typeof ADVICE;

/** Steps that must pass before the same advice is given again. */
const COOL_DOWN = 3;
/** Replies that may be sent back in one turn. The next is let through, marked unverified. */
const MOST_SENT_BACK = 2;

/** Says whether to step in at one moment of a turn. It depends on its arguments alone. */
export function monitor(trajectory: Trajectory, moment: Moment): Intervention | undefined {
  const state = stateOf(trajectory);
  switch (moment.at) {
    case "start":
      return openingHint(state);
    case "before-step":
      return beforeStep(state, moment.tool, moment.command);
    case "after-result": {
      const { unusableCalls, repetition, broadSearch } = progress;
      const signal = unusableCalls(state) ?? repetition(state) ?? broadSearch(state);
      return advise("break-the-loop", signal, state);
    }
    case "before-answer":
      return beforeAnswer(state, moment.answer);
  }
}

/** The fact, if there is one, that a reply is held back for. */
export function objectionTo(state: State, answer: string): Signal | undefined {
  // A hint or a suggestion leaves the looking to the student.
  const mustLook = (state.mode ?? "do") === "do" && /answer|hybrid/.test(state.goal.mode);
  const unseen = mustLook ? (neverLooked(state, answer) ?? inventedFile(state, answer)) : undefined;
  return falseClaim(state, answer) ?? unseen;
}

function openingHint({ mode = "do", goal }: State): Intervention | undefined {
  if (mode === "hints" || goal.mode === "talk") return undefined;
  const message = OPENING_HINTS[goal.mode];
  return { kind: "opening-hint", message, summary: `Plan: ${message}`, blocks: false };
}

function beforeStep(state: State, tool: string, command: string): Intervention | undefined {
  const next = observe({ tool, command, cwd: "", status: "suggested", exitCode: null, output: "" });
  return (
    block("break-the-loop", progress.repeatedFailure(state, next)) ??
    block("block-oversized-script", progress.oversizedScript(state, next)) ??
    advise("read-only-hint", progress.answerDrift(state, next), state)
  );
}

function beforeAnswer(state: State, answer: string): Intervention | undefined {
  const { goal, steps, interventions } = state;
  const signal = objectionTo(state, answer);
  if (!signal) return undefined;
  if (interventions.filter(({ kind }) => kind in ON_A_REPLY).length >= MOST_SENT_BACK) {
    const summary = `The reply is unverified. ${signal.reason}`;
    return { kind: "commit-gate", message: summary, summary, blocks: false, unverified: true };
  }
  // Once the student or the policy has had the last word, nothing should urge another try.
  if (steps.some(({ status }) => /refused|declined|suggested/.test(status))) {
    const message = `${signal.reason} Say only what happened.`;
    return { kind: "commit-gate", message, summary: message, blocks: true };
  }
  if (steps.some(({ writes }) => writes)) return block("verify-before-finishing", signal);
  if (goal.mode === "hybrid") return block("implement-verify-answer", signal);
  return block(signal.detector === "weak-evidence" ? "gather-evidence" : "commit-gate", signal);
}

function block(kind: Kind, signal: Signal | undefined): Intervention | undefined {
  const message = `${signal?.reason} ${ADVICE[kind]}`;
  return signal && { kind, message, summary: message, blocks: true };
}

function advise(kind: Kind, signal: Signal | undefined, state: State): Intervention | undefined {
  const last = state.interventions.findLast((intervention) => intervention.kind === kind);
  if (last && state.steps.length - last.afterSteps < COOL_DOWN) return undefined;
  const intervention = block(kind, signal);
  return intervention && { ...intervention, blocks: false };
}
