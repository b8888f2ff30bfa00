export { engineCapacity } from "./docker/capacity.ts";
export { connectEngine } from "./docker/engine.ts";
export { SandboxError, type SandboxErrorCode } from "./errors.ts";
export { type HostOptions, SandboxHost } from "./host.ts";
export { ensureSandboxImage } from "./images/base.ts";
export { EnvironmentImages } from "./images/environment-images.ts";
export { findImage } from "./images/layer.ts";
export { followProgress } from "./images/progress.ts";
export type { PoolSize } from "./pools.ts";
export {
  type Boot,
  blobNames,
  machinesOf,
  restoreMachines,
  snapshotMachines,
} from "./snapshots/machines.ts";
export {
  diffManifests,
  hashContent,
  type Manifest,
  type ManifestEntry,
  type Snapshot,
  type SystemFiles,
} from "./snapshots/manifest.ts";
export { type Trial, type TrialRequest, tryOnCopy } from "./trial.ts";
export type * from "./types.ts";
