import type { Manifest, ManifestEntry } from "@shellyard/sandbox";

/** `"docs/"` is a directory, `"docs/:700"` one with that mode, and `"a=1"` a file that holds 1. */
export function files(...specs: string[]): Manifest {
  return specs.map((spec): ManifestEntry => {
    const [path = "", sha256] = spec.split("=");
    if (sha256) return { path, kind: "file", mode: 0o644, mtime: 0, size: 1, sha256 };
    const [name = "", mode = "755"] = spec.split(/\/:|\/$/).filter(Boolean);
    return { path: name, kind: "directory", mode: Number.parseInt(mode, 8), mtime: 0 };
  });
}
