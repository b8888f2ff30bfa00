import { asksForChange, withoutCourtesy } from "../request/intent.ts";
import { agreement } from "./cues.ts";
import { featuresOf } from "./features.ts";
import { fit } from "./fit.ts";
import type { Job } from "./job.ts";
import { CHANGING } from "./jobs/index.ts";
import { learnPhrasebook, type Phrasebook, type Phrasing } from "./learn.ts";
import { withKinds } from "./slots.ts";
import { respelled } from "./spelling.ts";
import { termsOf, UNKNOWN } from "./terms.ts";

export interface Match {
  job: Job;
  /** That the request is for this job, or for one that differs only in the names that it takes. */
  chance: number;
  /** The job's phrasings, nearest to the request first. */
  phrasings: string[];
}

/** Where a step stands in its request. A later one may speak of an earlier one's files as "it". */
export type Place = "only" | "first" | "later";

const SHORTLIST = 12;
// These three were chosen by trial, on requests that the phrasebook does not hold.
const COMMONNESS_POWER = 0.7;
const NEARNESS_POWER = 3;
const LENGTH_POWER = 0.4;
const ASKS_TO_LOOK =
  /^(?:(?:what|which|who|where|when|how|is|are|does|did)s?\b|do i\b|can (?!i |we )|(?:show|display|view|read(?![ -]only)|tell me|let me (?:see|look|know))\b)/i;

let learnt: Promise<Phrasebook> | undefined;

/**
 * The job that one step of a request most likely asks for. Its names must be hidden. The
 * classifier draws up a shortlist, and how near each job's own phrasings come settles the order.
 */
export async function recognise(step: string, place: Place): Promise<Match | undefined> {
  learnt ??= learnPhrasebook();
  const { classifier, phrasings, rarity } = await learnt;
  const isKnown = (word: string): boolean => termsOf(word).every((term) => rarity.has(term));
  const plain = respelled(withoutCourtesy(step), isKnown);
  const terms = termsOf(plain).map((term) => (rarity.has(term) ? term : UNKNOWN));
  const features = featuresOf(terms);

  const onlyLooks = asksToLook(plain);
  const prior = (job: Job): number => {
    if (onlyLooks && CHANGING.includes(job)) return 0;
    if (place !== "only" && job.command.includes(" && ")) return 0;
    const suits = fit(job, terms, place === "later") * agreement(job, plain);
    return suits * job.phrasings.length ** COMMONNESS_POWER;
  };
  const weight = (some: readonly string[]): number =>
    some.reduce((sum, feature) => sum + (rarity.get(feature) ?? 0), 0);
  const nearness = ({ features: own }: Phrasing): number =>
    weight(own.filter((feature) => features.includes(feature))) / weight(own) ** LENGTH_POWER;

  const shortlist = classifier
    .rank(features, prior)
    .slice(0, SHORTLIST)
    .map(({ label: job, chance }) => {
      const own = phrasings
        .filter((one) => one.job === job)
        .sort((a, b) => nearness(b) - nearness(a));
      const odds = chance * Math.max(...own.map(nearness)) ** NEARNESS_POWER;
      return { job, odds, phrasings: own.map(({ text }) => text) };
    });
  const oddsOf = (some: typeof shortlist): number => some.reduce((sum, { odds }) => sum + odds, 0);
  const total = oddsOf(shortlist);
  const [best] = shortlist.sort((a, b) => b.odds - a.odds);
  if (!best || total === 0) return undefined;
  const alike = shortlist.filter(({ job }) => shapeOf(job) === shapeOf(best.job));
  return { job: best.job, phrasings: best.phrasings, chance: oddsOf(alike) / total };
}

/** It opens with a question, or ends with one and asks for no change on the way. */
function asksToLook(step: string): boolean {
  const last = step.split(/[,.;:] /).at(-1) ?? "";
  return (
    ASKS_TO_LOOK.test(step) || (ASKS_TO_LOOK.test(withoutCourtesy(last)) && !asksForChange(step))
  );
}

function shapeOf({ command }: Job): string {
  return withKinds(command).replace(/\$\w+|[\s'/]/g, "");
}
