import { hash } from "node:crypto";
import { type Db, findSession, type Lease, type NewSnapshot, saveSnapshot } from "@shellyard/db";

/** A file's text, or the fields of a manifest's entry. */
type Files = Record<string, string | { kind: string; text?: string }>;

export function snapshotOf(files: Files, onServer?: Files): NewSnapshot {
  const blobs = new Map<string, Uint8Array>();
  const manifestOf = (some: Files) =>
    Object.entries(some).map(([path, given]) => {
      const { text, ...fields } = typeof given === "string" ? { kind: "file", text: given } : given;
      const entry = { path, mode: 0o644, mtime: Date.now(), ...fields };
      if (text === undefined) return entry;
      const sha256 = hash("sha256", text);
      blobs.set(sha256, Buffer.from(text));
      return { ...entry, sha256, size: Buffer.byteLength(text) };
    });
  const server = {
    environment: "network",
    host: "server",
    user: "sudo",
    removed: [],
    replaced: [],
  };
  const systems = onServer ? [{ ...server, manifest: manifestOf(onServer) }] : [];
  return { manifest: manifestOf(files), systems, hashes: [...blobs.keys()], blobs };
}

export async function leaseOf(db: Db, sessionId: string): Promise<Lease> {
  const session = await findSession(db, sessionId);
  if (!session) throw new Error("There is no such session.");
  return { sessionId, epoch: session.epoch };
}

/** Saves a session's workspace as its worker would, and returns the snapshot's id. */
export async function saveFiles(db: Db, sessionId: string, files: Files): Promise<string> {
  return saveSnapshot(db, await leaseOf(db, sessionId), snapshotOf(files));
}
