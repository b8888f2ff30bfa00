export { readBlobs } from "./blobs.ts";
export * from "./changes.ts";
export * from "./pinned.ts";
export * from "./snapshots.ts";
