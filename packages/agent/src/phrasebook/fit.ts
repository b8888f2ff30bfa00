import type { Job } from "./job.ts";
import { type Kind, kindOf, slotsIn } from "./slots.ts";

/** The odds of a job that needs a name which the request lacks, or has no use for one it holds. */
const ODDS: [kind: Kind, ifLacking: number, ifSpare: number][] = [
  ["$file", 0.1, 0.2],
  ["$folder", 0.05, 0.4],
  ["$new", 0.1, 0.1],
  ["$tgz", 0.1, 0.05],
  ["$tar", 0.02, 0.05],
  ["$zip", 0.1, 0.02],
  ["$gz", 0.1, 0.3],
  ["$type", 0.02, 0.2],
  ["$mode", 0.02, 0.2],
  ["$number", 0.3, 1],
];
/** A name of the wrong kind may be a slip of ours. With none at all, the job is far less likely. */
const IF_NO_NAME = 0.1;
const IF_MISSING = 0.1;

/** How well the names in a request suit a job's command, from 1 down to nearly 0. */
export function fit(job: Job, terms: readonly string[], follows: boolean): number {
  const taken = [...new Set(slotsIn(job.command))].map(kindOf);
  // A file that is not there, or is misspelt, looks like a new one.
  const isOnlyName = !terms.includes("$file") && !taken.includes("$new") && terms.includes("$new");
  if (isOnlyName && taken.includes("$file")) {
    const asFiles = terms.map((term) => (term === "$new" ? "$file" : term));
    return IF_MISSING * fit(job, asFiles, follows);
  }
  const namesNothing = !terms.some((term) => ODDS.some(([kind]) => kind === term));
  return ODDS.reduce((odds, [kind, ifLacking, ifSpare]) => {
    const needed = taken.filter((one) => one === kind).length;
    const given = terms.filter((term) => term === kind).length;
    if (given < needed && !follows) return odds * ifLacking * (namesNothing ? IF_NO_NAME : 1);
    // The same name may be said twice, so only a kind that goes wholly unused counts.
    return given > 0 && needed === 0 ? odds * ifSpare : odds;
  }, 1);
}
