export { connectEngine } from "./docker/engine.ts";
export { ensureSandboxImage, type ImageOptions } from "./docker/image.ts";
export { SandboxError, type SandboxErrorCode } from "./errors.ts";
export { type HostOptions, SandboxHost } from "./host.ts";
export type { SandboxLimits } from "./limits.ts";
export {
  type Blobs,
  type Change,
  diffManifests,
  hashContent,
  type KnownBlobs,
  type Manifest,
  type ManifestEntry,
  type Snapshot,
} from "./snapshots/manifest.ts";
export type * from "./types.ts";
