export { readInsight } from "./insight.ts";
export { updateAllTallies } from "./tallies.ts";
