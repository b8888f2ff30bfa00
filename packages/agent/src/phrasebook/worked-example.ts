import type { Entry } from "../survey.ts";
import { hideNames } from "./hide-names.ts";
import { LESSON } from "./jobs/lessons.ts";
import { type Match, recognise } from "./recognise.ts";
import { filled, slotsIn } from "./slots.ts";
import { stepsOf, withThingsNamed } from "./steps.ts";
import { NUMBER, numberFrom, ORDINAL } from "./words.ts";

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
const LEAST_CHANCE = 0.55;
const MOST_STEPS = 3;
const A_NUMBER = new RegExp(`\\b(?!first|one)(?:${ORDINAL}|${NUMBER})\\b`, "gi");

/**
 * The example nearest to a request, since a small model follows a pattern better than it recalls
 * one. A question about Unix itself is a "lesson".
 */
export async function workedExample(
  request: string,
  mentioned: readonly Entry[],
): Promise<WorkedExample | "lesson" | undefined> {
  if (request.length > LONGEST_REQUEST) return undefined;
  const hidden = hideNames(request, mentioned);
  const steps = stepsOf(hidden);
  if (steps.length > MOST_STEPS) return undefined;

  const whole = await recognise(steps.join(" and "), "only");
  if (whole?.job === LESSON) return whole.chance >= LEAST_CHANCE ? "lesson" : undefined;
  const own = ownNumber(hidden);
  const asOne = whole && exampleOf([whole], own);
  const matches = steps.length > 1 && (await stepByStep(steps));
  const stepwise = matches && exampleOf(matches, own);
  const coversAll = asOne && stepsOf(asOne.request).length > 1;
  const best = !stepwise || (coversAll && asOne.chance > stepwise.chance) ? asOne : stepwise;
  return best && best.chance >= LEAST_CHANCE ? best : undefined;
}

async function stepByStep(steps: readonly string[]): Promise<Match[] | undefined> {
  const matches = await Promise.all(
    steps.map((step, at) =>
      at === 0 ? recognise(step, "first") : recognise(withThingsNamed(step), "later"),
    ),
  );
  const isJob = (match: Match | undefined): match is Match => !!match && match.job !== LESSON;
  return matches.every(isJob) ? matches : undefined;
}

/** A model copies an example's number more readily than its names, so it gets the student's. */
function ownNumber(request: string): Record<string, string> {
  const [word, ...others] = request.match(A_NUMBER) ?? [];
  if (!word || others.length > 0) return {};
  const N = String(numberFrom(word));
  return new RegExp(`^${ORDINAL}$`, "i").test(word) ? { N, NTH: word } : { N, NTH: `number ${N}` };
}

function exampleOf(matches: readonly Match[], own: Record<string, string>): WorkedExample {
  const template = matches.map(({ job }) => job.command).join(" && ");
  return {
    request: filled(matches.map(nearestInFull).join(", then "), own),
    command: filled(template, own),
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
