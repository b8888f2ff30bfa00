import { parseArgs } from "node:util";
import { table } from "../../shared/table.ts";
import { differential, type Trial } from "./run.ts";

const { values } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    count: { type: "string", default: "20000" },
    sandboxes: { type: "string", default: "2" },
  },
});
const [seed = 0, count = 0, sandboxes = 0] = [values.seed, values.count, values.sandboxes].map(
  Number,
);
if (![seed, count, sandboxes].every((number) => Number.isInteger(number) && number > 0)) {
  throw new Error("--seed, --count and --sandboxes take whole numbers from 1.");
}

const { trials, uses, notInstalled } = await differential({
  seed,
  count,
  sandboxes,
  onTrial({ line, surprises }, number) {
    if (surprises.length > 0) console.log(JSON.stringify({ line, surprises }));
    if (number % 1000 === 0) console.error(`${number} of ${count}`);
  },
});
const those = (test: (trial: Trial) => boolean): number => trials.filter(test).length;
const faults = those(({ surprises }) => surprises.length > 0);
console.log(
  table([
    ["lines judged run, and run", trials.length],
    ["  ended with status 0", those(({ exitCode }) => exitCode === 0)],
    ["  stopped at the time limit", those(({ timedOut }) => timedOut)],
    ["  changed files", those(({ changedFiles }) => changedFiles)],
    ["  did something unpredicted", faults],
    ["programs", uses.size],
    ["  fewest lines for one", Math.min(...uses.values())],
  ]),
);
console.log(`Not installed in this image: ${notInstalled.join(" ") || "none"}`);
process.exitCode = faults > 0 ? 1 : 0;
