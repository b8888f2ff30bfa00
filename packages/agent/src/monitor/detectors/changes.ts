import type { Observation } from "../state/observation.ts";
import type { State } from "../state/state.ts";
import { assertionsIn } from "./assertions.ts";
import type { Signal } from "./signal.ts";

const ON_FILES = "deleted|erased|created|renamed|copied|saved|appended|moved";
/** These are also said of output, as in "I removed the duplicates". */
const ON_FILES_OR_OUTPUT = `${ON_FILES}|removed|replaced|added|wrote|written|made|updated|changed`;
const BY_THE_TUTOR = "\\bI(?:['’]ve| have)?(?: just| also| now| successfully)?";
const BY_ANYONE = `${BY_THE_TUTOR}|\\bha(?:s|ve) (?:now )?been(?: successfully)?|^(?:successfully)?`;
const ALL_DONE = /^(?:all )?(?:done|finished)\b|\b(?:is|are) now (?:in|gone)\b/i;

/** The reply says that a change was made, and the recorded effects deny it. */
export function falseClaim(state: State, answer: string): Signal | undefined {
  const { goal, steps, recalled = [] } = state;
  const meantTo = goal.mode === "state" || goal.mode === "hybrid" || steps.some((s) => s.writes);
  // With no change in hand, the reply may be telling of an earlier turn.
  if (!meantTo && recalled.length > 0) return undefined;
  const printed = steps.some(({ worked, output }) => worked && output.trim() !== "");
  const verbs = goal.mode === "state" || (meantTo && !printed) ? ON_FILES_OR_OUTPUT : ON_FILES;
  const claim = new RegExp(`(?:${meantTo ? BY_ANYONE : BY_THE_TUTOR}) ?(${verbs})\\b`, "i");

  const isDenied = (sentence: string): boolean => {
    const verb = claim.exec(sentence)?.[1]?.toLowerCase();
    if (verb) return !steps.some((step) => mayHave(verb, step));
    return meantTo && ALL_DONE.test(sentence) && !steps.some((s) => s.worked || mayHave("made", s));
  };
  if (!assertionsIn(answer).some(isDenied)) return undefined;
  return {
    detector: "ungrounded-answer",
    reason: "The reply tells of a change that was not made.",
  };
}

/** Where the gate could not compare the files, a command that can write gets the benefit. */
function mayHave(verb: string, step: Observation): boolean {
  if (/moved|changed/.test(verb) && step.worked && step.programs.includes("cd")) return true;
  if (!step.changes)
    return step.status === "ran" && !step.onlyLooks && (step.worked || !step.writes);
  const takesAway = /deleted|erased|removed/.test(verb);
  return step.changes.some(({ change }) => !takesAway || change !== "created");
}

/** The run ends on a change that neither the gate nor a later command has seen. */
export function unverifiedMutation({ steps }: State): Signal | undefined {
  const last = steps.at(-1);
  if (!last?.worked || !last.writes || last.changes || last.output.trim() !== "") return undefined;
  return { detector: "unverified-mutation", reason: "The last change has not been checked." };
}
