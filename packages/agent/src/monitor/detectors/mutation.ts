import { posix } from "node:path";
import { pathWord } from "../../tools/tools.ts";
import type { Effect } from "../goal.ts";
import { mutates, type Observation, succeeded } from "../observation.ts";
import type { Signal } from "../signal.ts";
import type { State } from "../state.ts";
import { nameForgotten, runForgotten } from "./omissions.ts";
import { admitsFailure, claimedEffects } from "./wording.ts";

export function answerDrift({ goal }: State, step: Observation | undefined): Signal | undefined {
  const lasting = step?.changedPaths.some((path) => !path.startsWith("/tmp/"));
  return goal.mode === "answer" && step && mutates(step) && lasting
    ? { detector: "answer-drift", reason: "This changes files, but only an answer was asked for." }
    : undefined;
}

export function unverifiedMutation({
  goal,
  lastMutation,
  lastVerification,
}: State): Signal | undefined {
  if (!lastMutation || lastVerification || goal.mode === "talk") return undefined;
  const [path] = lastMutation.changedPaths;
  const what = path ? `The change to ${posix.basename(path)}` : "The last change";
  const unpacked = lastMutation.programs.some((name) => name === "tar" || name === "unzip");
  const look =
    path && unpacked ? `ls ${pathWord(posix.relative(lastMutation.cwd, path) || ".")}` : undefined;
  return { detector: "unverified-mutation", reason: `${what} has not been checked.`, look };
}

/** Where the files were not compared, a command that could have had the effect gets the benefit. */
function hadEffect(step: Observation, effect: Effect): boolean {
  if (step.status !== "ran") return false;
  if (effect === "navigation")
    return step.movedTo !== undefined || (succeeded(step) && step.programs.includes("cd"));
  if (!step.changes) return succeeded(step) && step.kind !== "inspection";
  return step.changes.some(({ change }) => effect === "change" || change !== "created");
}

const NOT_DONE: Record<Effect, string> = {
  change: "No file has changed.",
  removal: "Nothing has been removed.",
  navigation: "The directory has not changed.",
};

/** A reply that says something was done, which the recorded effects do not bear out. */
export function falseClaim({ goal, ran }: State, answer: string): Signal | undefined {
  const missing = claimedEffects(answer, goal).find(
    (effect) => !ran.some((step) => hadEffect(step, effect)),
  );
  return (
    missing && {
      detector: "ungrounded-answer",
      reason: `The reply says it is done. ${NOT_DONE[missing]}`,
    }
  );
}

/** Part of what was asked for has been neither done, nor tried and reported. */
export function unfinishedWork(state: State, answer: string): Signal | undefined {
  const { goal, ran, handedOver } = state;
  if (handedOver || (ran.length > 0 && admitsFailure(answer))) return undefined;
  // With a question attached, the files that it speaks of may well be there already.
  if (goal.mode === "hybrid" && ran.some((step) => succeeded(step) && !step.weakness))
    return undefined;
  const missing = goal.effects.find((effect) => !ran.some((step) => hadEffect(step, effect)));
  if (missing) return { detector: "ungrounded-answer", reason: NOT_DONE[missing] };
  return runForgotten(state) ?? (goal.mode === "state" ? nameForgotten(state) : undefined);
}
