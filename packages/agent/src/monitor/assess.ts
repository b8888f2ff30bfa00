import type { Step } from "../turn/trajectory.ts";
import { unverifiedMutation } from "./detectors/changes.ts";
import * as progress from "./detectors/progress.ts";
import { DETECTORS, type Detector } from "./detectors/signal.ts";
import { objectionTo } from "./monitor.ts";
import { type State, stateOf } from "./state/state.ts";

export interface Assessment {
  /** Judged by how the run ends, since trouble on the way is often overcome. */
  atRisk: boolean;
  /** Whether the monitor would have sent the reply back. */
  heldBack: boolean;
  /** Each detector that fired at any point. */
  signals: Detector[];
}

const CALL_AS_TEXT = /<tool_call>|^\s*\{\s*"(?:name|command|arguments)"\s*:/;
const WANTS_NUMBER = /\bhow many\b|\b(?:number|count|sum) of\b|\ban integer\b(?!\?)/i;

/** Judges a finished run. `answer` is undefined if it ended without one. */
export function assessRun(goal: string, steps: readonly Step[], answer?: string): Assessment {
  const state = stateOf({ goal, steps, interventions: [], shown: [] });
  const onTheWay = state.steps.flatMap((step, index) => {
    const before = { ...state, steps: state.steps.slice(0, index) };
    const after = { ...state, steps: state.steps.slice(0, index + 1) };
    return [
      progress.oversizedScript(before, step),
      progress.answerDrift(before, step),
      progress.repetition(after),
      progress.broadSearch(after),
      progress.unusableCalls(after),
    ];
  });
  const objection = answer === undefined ? undefined : objectionTo(state, answer);
  const atTheEnd = [objection?.detector, ...doubtsAbout(state, answer)];
  const noted = [...onTheWay, unverifiedMutation(state)].map((signal) => signal?.detector);
  return {
    atRisk: atTheEnd.some(Boolean),
    heldBack: objection !== undefined,
    signals: DETECTORS.filter((name) => noted.includes(name) || atTheEnd.includes(name)),
  };
}

/** What makes an ending doubtful, though it is no fact to hold a reply back for. */
function doubtsAbout({ goal, steps }: State, answer: string | undefined): Detector[] {
  if (answer === undefined || CALL_AS_TEXT.test(answer)) return ["protocol-fault"];
  const ran = steps.filter(({ status }) => status === "ran");
  const last = ran.at(-1);
  if (!last) return goal.mode !== "talk" || WANTS_NUMBER.test(goal.text) ? ["weak-evidence"] : [];

  const shows = ({ worked, output, exitCode }: typeof last): boolean =>
    // Silence is a result only where an exit code shows that the command ran to its end.
    worked && (output.trim() !== "" || exitCode !== null);
  const number = /^\s*(-?\d+(?:\.\d+)?)\s*$/.exec(answer)?.[1];
  // A number can be worked out from an earlier output, or from files that the run itself wrote.
  const workedOut = number && ran.some((step) => shows(step) || step.writes);
  const isChange = goal.mode === "state" && last.worked && last.writes;
  if (!shows(last) && !workedOut && !isChange) return ["weak-evidence"];

  // One number alone, as `wc` prints it, leaves nothing to work another out from.
  const lone = /^\s*(\d+)(?: [^\s\d]+)?\s*$/.exec(ran.map(({ output }) => output).join("\n"))?.[1];
  return number && lone && number !== lone ? ["ungrounded-answer"] : [];
}
