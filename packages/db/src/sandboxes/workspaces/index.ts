export * from "./changes.ts";
export * from "./snapshots.ts";
