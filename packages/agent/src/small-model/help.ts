import type { Question } from "../asking/chat.ts";
import type { Place } from "../prompt/place.ts";
import type { Step } from "../turn/trajectory.ts";
import { EXAMPLES } from "./examples.ts";
import { secondTry } from "./second-try.ts";

/** A small model reads slowly, and loses the request behind a long output. */
const PART_SIZE = 400;

/** All the help that a small model gets. It changes what the model is asked, never what it answers. */
export function withHelp({ toolMode, prompt: given, rounds }: Question): Question {
  const place = given.place && withoutDistractions(given.place);
  const prompt = { ...given, examples: EXAMPLES, place, partSize: PART_SIZE };
  const steps = rounds.flatMap((round) => round.steps);
  const retry = rounds.length === 1 && steps[0] && secondTry(given, steps[0]);
  if (retry) {
    return { toolMode, prompt: { ...prompt, ...retry }, rounds: [], only: "command" };
  }
  return { toolMode, prompt, rounds, only: hasNothingToTry(steps) ? "reply" : undefined };
}

/** Shown some of a large tree, a small model works those names into its command. */
function withoutDistractions(place: Place): Place | undefined {
  if (!place.hasMore) return place;
  return place.meant.length > 0 ? { ...place, others: [] } : undefined;
}

/** The next move is the student's, or the model has begun to repeat itself, which it never stops. */
function hasNothingToTry(steps: readonly Step[]): boolean {
  const last = steps.at(-1);
  if (last?.status === "declined" || last?.status === "suggested") return true;
  const isRepeat = (step: Step) => step.command === last?.command && step.output === last.output;
  return steps.filter(isRepeat).length > 1;
}
