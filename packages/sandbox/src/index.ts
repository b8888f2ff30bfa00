export { engineCapacity } from "./docker/capacity.ts";
export { connectEngine } from "./docker/engine.ts";
export { type HostOptions, SandboxHost } from "./host.ts";
export { ensureSandboxImage } from "./images/base.ts";
export { EnvironmentImages } from "./images/environment-images.ts";
export { findImage } from "./images/layer.ts";
export { followProgress } from "./images/progress.ts";
export type { PoolSize } from "./pool/pools.ts";
export { SandboxError, type SandboxErrorCode } from "./shared/errors.ts";
export {
  diffManifests,
  hashContent,
  type Manifest,
  type ManifestEntry,
  type Snapshot,
  type SystemFiles,
} from "./shared/manifest.ts";
export type * from "./shared/types.ts";
export {
  type Boot,
  blobNames,
  machinesOf,
  restoreMachines,
  snapshotMachines,
} from "./snapshots/machines.ts";
export { type Trial, type TrialRequest, tryOnCopy } from "./trial.ts";
