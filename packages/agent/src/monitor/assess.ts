import type { Step } from "../trajectory.ts";
import { weakStep } from "./detectors/evidence.ts";
import { answerDrift } from "./detectors/mutation.ts";
import { broadSearch, oversizedScript, protocolFault, repetition } from "./detectors/progress.ts";
import { reviewAnswer } from "./review.ts";
import { DETECTORS, type Detector, type Signal } from "./signal.ts";
import { type State, stateOf } from "./state.ts";

export interface Assessment {
  atRisk: boolean;
  /** Each detector that fired at any point. */
  signals: Detector[];
}

/** Judges a finished run. `answer` is undefined if it ended without one. */
export function assessRun(goal: string, steps: readonly Step[], answer?: string): Assessment {
  const state = stateOf({ goal, steps, interventions: [], shown: [] });
  const onTheWay = state.steps.flatMap((step, index) => {
    const [before, after] = [upTo(state, index), upTo(state, index + 1)];
    return [
      oversizedScript(before, step.command),
      answerDrift(before, step),
      weakStep(step),
      repetition(after),
      broadSearch(after),
      protocolFault(after),
    ];
  });
  const unanswered: Signal = {
    detector: "protocol-fault",
    reason: "The run ended without a reply.",
  };
  const atTheEnd = answer === undefined ? [unanswered] : reviewAnswer(state, answer);
  const fired = new Set([...onTheWay, ...atTheEnd].map((signal) => signal?.detector));
  const signals = DETECTORS.filter((detector) => fired.has(detector));
  return { atRisk: signals.length > 0, signals };
}

function upTo(state: State, count: number): State {
  const steps = state.steps.slice(0, count);
  return { ...state, steps, ran: steps.filter(({ status }) => status === "ran") };
}
