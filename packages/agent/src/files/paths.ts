import { posix } from "node:path";
import { WORKSPACE } from "@shellyard/protocol";

export function inWorkspace(path: string): boolean {
  return path === WORKSPACE || path.startsWith(`${WORKSPACE}/`);
}

/** Resolves a path as the shell would from `cwd`, a leading `~` included. */
export function resolvePath(cwd: string, path: string): string {
  return posix.resolve(cwd, path.replace(/^~(?=\/|$)/, WORKSPACE));
}

/** The way to write an absolute path from `cwd`. */
export function relativePath(cwd: string, path: string): string {
  return inWorkspace(path) ? posix.relative(cwd, path) || "." : path;
}

/** A path as the prompt shows it. */
export function promptPath(path: string): string {
  return inWorkspace(path) ? `~${path.slice(WORKSPACE.length)}` : path;
}
