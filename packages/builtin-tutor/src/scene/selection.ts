import { code } from "@shellyard/agent";
import { quote } from "@shellyard/policy";
import { WORKSPACE } from "@shellyard/protocol";
import { counted, listed } from "../prose.ts";
import { type Entry, relative, type Scene } from "./scene.ts";

/** One or more paths that a request names, in each form that a skill needs. */
export interface Selection {
  entries: Entry[];
  /** The first of `entries`, or the directory of a pattern that matched nothing. */
  first: Entry;
  /** For a command line: quoted, and never taken for an option. */
  args: string;
  /** For a sentence, in Markdown. */
  label: string;
  /** For a suggested request. */
  said: string;
  /** Set when it was chosen by a pattern, as in "the .txt files in docs". */
  group?: { glob: string; kind: Entry["kind"]; directory: Entry };
}

export function argument(scene: Scene, path: string): string {
  const name = relative(scene, path);
  return quote(/^[-~]/.test(name) ? `./${name}` : name);
}

export function spoken(scene: Scene, path: string): string {
  return spokenName(relative(scene, path));
}

export function spokenName(name: string): string {
  return /^[\w./-]+$/.test(name) ? name : `"${name}"`;
}

function label(scene: Scene, path: string): string {
  if (path === scene.cwd) return "this folder";
  return path === WORKSPACE ? "your workspace" : code(relative(scene, path));
}

export function select(scene: Scene, first: Entry, ...others: Entry[]): Selection {
  const entries = [first, ...others];
  const paths = entries.map((entry) => entry.path);
  return {
    entries,
    first,
    args: paths.map((path) => argument(scene, path)).join(" "),
    label:
      paths.length > 6
        ? counted(paths.length, "item")
        : listed(paths.map((path) => label(scene, path))),
    said: spoken(scene, first.path),
  };
}

/** A pattern for the shell to expand: all is quoted but its stars. */
export function globArgument(
  scene: Scene,
  directory: string,
  glob: string,
  dashed: boolean,
): string {
  const pattern = glob
    .split("*")
    .map((piece) => piece && quote(piece))
    .join("*");
  return directory === scene.cwd && !dashed ? pattern : `${argument(scene, directory)}/${pattern}`;
}
