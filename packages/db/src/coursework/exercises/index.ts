export type { CourseActor } from "./authorship.ts";
export * from "./errands.ts";
export * from "./versions.ts";
export { readWeightings } from "./weights.ts";
