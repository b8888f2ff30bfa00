export type { CourseActor } from "./authorship.ts";
export * from "./jobs.ts";
export * from "./versions.ts";
export { readWeightings } from "./weights.ts";
