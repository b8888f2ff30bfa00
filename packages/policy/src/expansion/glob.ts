import { resolve } from "node:path/posix";
import { locate } from "../effects/locate.ts";
import { absolute } from "../files/paths.ts";
import { resolvePath } from "../files/resolve.ts";
import type { Field, Step } from "../state/step.ts";
import { compilePattern, hasWildcard, unescapePattern } from "../text/pattern.ts";
import { ANY, isKnown, MANY } from "../text/unknown.ts";

/** The names that a pattern matches among the real files, or itself if there are none. */
export function expandGlob(step: Step, pattern: Field): string[] {
  const literal = unescapePattern(pattern.text);
  if (!hasWildcard(pattern.text)) return [literal];
  const { cwd, tree } = step.shell;
  if (!isKnown(absolute(cwd, literal))) return [literal + MANY];
  // A companion's files cannot be listed, and a matched name that starts with a dash would be read
  // as an option.
  if (step.analysis.visit)
    return [hasWildcard(pattern.text.replace(/^([^[]).*/s, "$1")) ? ANY + literal : literal];

  const segments = pattern.text.split("/");
  const first = segments.findIndex(hasWildcard);
  if (first < 0) return [literal];
  const base = segments.slice(0, first).map((segment) => `${unescapePattern(segment)}/`);
  const enter = (text: string): string | undefined => locate(step, { ...pattern, text });
  const real = (text: string): string => resolvePath(tree, absolute(cwd, text)).path;
  let found = [base.join("")];
  if (enter(found[0] || ".") === undefined) return [literal];

  for (const [index, segment] of segments.entries()) {
    if (index < first) continue;
    const slash = index < segments.length - 1 ? "/" : "";
    const select = selector(segment);
    found = found.flatMap((directory) => {
      const path = real(directory);
      if (tree.at(path)?.kind !== "directory") return [];
      const names = hasWildcard(segment) ? tree.list(path) : [unescapePattern(segment)];
      step.analysis.budget.spend(1 + (names.length * segment.length) / 64);
      return names
        .filter((name) => select(name) && tree.at(resolve(path, name)))
        .map((name) => directory + name + slash);
    });
  }

  // Even `echo */*` shows the names inside each folder that has a match.
  for (const directory of new Set(found.map((name) => name.replace(/[^/]*\/*$/, "")))) {
    enter(directory);
  }
  return found.length > 0 ? found.sort() : [literal];
}

function selector(segment: string): (name: string) => boolean {
  if (!hasWildcard(segment)) return () => true;
  const matches = compilePattern(segment);
  const showsHidden = unescapePattern(segment).startsWith(".");
  return (name) => (showsHidden || !name.startsWith(".")) && matches(name);
}
