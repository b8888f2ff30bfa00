import { posix } from "node:path";
import { relativePath, survey } from "@shellyard/agent";
import type { FileView } from "@shellyard/policy";
import { WORKSPACE } from "@shellyard/protocol";
import type { Kind } from "../language/noun-phrase.ts";

export interface Entry {
  /** Absolute. */
  path: string;
  /** Undefined for a name that was not seen in the workspace. */
  kind?: Kind | undefined;
}

/** What the conversation is about: the meaning of "it", "there" and "the result". */
export interface Focus {
  /** The paths of each command that named any, latest first. */
  topics: readonly (readonly string[])[];
  /** The source of the latest copy. */
  original?: string | undefined;
  previousDirectory?: string | undefined;
  /** The latest command, if all it did was print. */
  printed?: string | undefined;
}

/** The workspace as the student would see it now. */
export interface Scene {
  cwd: string;
  entries: readonly Entry[];
  focus: Focus;
}

const MOST_NEARBY = 300;
const MOST_ELSEWHERE = 500;

/** Names only: those of the working directory, then the workspace's, level by level. */
export async function listEntries(files: FileView, cwd: string): Promise<Entry[]> {
  const nearby = cwd === WORKSPACE ? [] : await survey(files, cwd, MOST_NEARBY);
  const folders = [WORKSPACE, cwd].map((path) => ({ path, isDirectory: true }));
  const all = [...folders, ...nearby, ...(await survey(files, WORKSPACE, MOST_ELSEWHERE))];
  const kinds = new Map(all.map(({ path, isDirectory }) => [path, isDirectory]));
  return [...kinds].map(([path, isDirectory]) => ({
    path,
    kind: isDirectory ? "directory" : "file",
  }));
}

export function entryAt(scene: Scene, path: string): Entry {
  return scene.entries.find((entry) => entry.path === path) ?? { path };
}

export function childrenOf(scene: Scene, directory: string): Entry[] {
  return scene.entries.filter((entry) => posix.dirname(entry.path) === directory);
}

export function isWithin(directory: string, path: string): boolean {
  return path === directory || path.startsWith(`${directory}/`);
}

/** The path as a student in the scene's directory would type it. */
export function relative({ cwd }: Scene, path: string): string {
  return path === posix.dirname(cwd) ? ".." : relativePath(cwd, path);
}
