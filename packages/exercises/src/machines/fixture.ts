import { hashContent, type ManifestEntry, type SystemFiles } from "@shellyard/sandbox";
import type { Tree } from "../shared/tree.ts";

type Given = string | { text: string; mode?: number; uid?: number };

/**
 * For tests: changes to the student's machine, by path from its root. A path that ends in `/` is a
 * directory, and text that starts with `->` is a link.
 */
export function changed(files: Record<string, Given>, more: Partial<SystemFiles> = {}): Tree {
  const blobs = new Map<string, Uint8Array>();
  const manifest = Object.entries(files).map(([name, given]): ManifestEntry => {
    const { text, mode = 0o644, uid = 0 } = typeof given === "string" ? { text: given } : given;
    const entry = {
      path: name.replace(/\/$/, ""),
      mode,
      mtime: 0,
      owner: [uid, uid] as [number, number],
    };
    if (name.endsWith("/")) return { ...entry, kind: "directory" };
    if (text.startsWith("->")) return { ...entry, kind: "symlink", target: text.slice(2) };
    const bytes = Buffer.from(text);
    blobs.set(hashContent(bytes), bytes);
    return { ...entry, kind: "file", size: bytes.length, sha256: hashContent(bytes) };
  });
  const none = { removed: [], replaced: [], shadowing: [] };
  const system = {
    environment: "admin",
    host: "shellyard",
    user: "sudo" as const,
    manifest,
    ...none,
    ...more,
  };
  return { manifest: [], systems: [system], blobs };
}
