import type { Entry } from "../grounding/survey.ts";
import { hideNames } from "./hide-names.ts";
import { LESSON } from "./jobs/lessons.ts";
import { type Match, recognise } from "./recognise.ts";
import { filled, slotsIn } from "./slots.ts";
import { stepsOf, withThingsNamed } from "./steps.ts";

/** A request like the student's, about other files, and the command that meets it. */
export interface WorkedExample {
  request: string;
  command: string;
  /** The command with its slots unfilled. */
  template: string;
  /** How likely it is to be the same job, from 0 to 1. */
  chance: number;
}

/** Past this, a request is seldom an everyday one, and an example would mislead. */
const LONGEST_REQUEST = 200;
const LEAST_CHANCE = 0.35;
const MOST_STEPS = 3;

/**
 * The example nearest to a request, since a small model follows a pattern better than it recalls
 * one. A question about Unix itself is a "lesson".
 */
export async function workedExample(
  request: string,
  mentioned: readonly Entry[],
): Promise<WorkedExample | "lesson" | undefined> {
  if (request.length > LONGEST_REQUEST) return undefined;
  const steps = stepsOf(hideNames(request, mentioned));
  if (steps.length > MOST_STEPS) return undefined;

  const whole = await recognise(steps.join(" and "), "only");
  if (whole?.job === LESSON) return whole.chance >= LEAST_CHANCE ? "lesson" : undefined;
  const asOne = whole && exampleOf([whole]);
  const stepwise = steps.length > 1 ? await stepByStep(steps) : undefined;
  const coversAll = asOne && stepsOf(asOne.request).length > 1;
  const best = !stepwise || (coversAll && asOne.chance > stepwise.chance) ? asOne : stepwise;
  return best && best.chance >= LEAST_CHANCE ? best : undefined;
}

async function stepByStep(steps: readonly string[]): Promise<WorkedExample | undefined> {
  const matches = await Promise.all(
    steps.map((step, at) =>
      at === 0 ? recognise(step, "first") : recognise(withThingsNamed(step), "later"),
    ),
  );
  const isJob = (match: Match | undefined): match is Match => !!match && match.job !== LESSON;
  return matches.every(isJob) ? exampleOf(matches) : undefined;
}

function exampleOf(matches: readonly Match[]): WorkedExample {
  const template = matches.map(({ job }) => job.command).join(" && ");
  return {
    request: filled(matches.map(nearestInFull).join(", then ")),
    command: filled(template),
    template,
    chance: Math.min(...matches.map(({ chance }) => chance)),
  };
}

/** The nearest phrasing that names all that the command does, and no other folder. */
function nearestInFull({ job, phrasings }: Match): string {
  const needed = slotsIn(job.command);
  const inFull = (phrasing: string): boolean => {
    const named = slotsIn(phrasing.replace("NTH", "N"));
    const spare = named.filter((slot) => slot.startsWith("FOLDER") && !needed.includes(slot));
    return spare.length === 0 && needed.every((slot) => named.includes(slot));
  };
  return phrasings.find(inFull) ?? job.phrasings[0] ?? "";
}
