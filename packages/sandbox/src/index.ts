export { SandboxError, type SandboxErrorCode } from "./errors.ts";
export type { SandboxLimits } from "./limits.ts";
export {
  type Change,
  diffManifests,
  type Manifest,
  type ManifestEntry,
  type Snapshot,
} from "./snapshots/manifest.ts";
export type * from "./types.ts";
