import { posix } from "node:path";
import { relativePath } from "@shellyard/agent";
import { distance } from "fastest-levenshtein";
import type { Entry, Workspace } from "./workspace.ts";

const MOST_OFFERED = 3;

/** Without case, accents, spaces, dashes and underscores. */
function folded(name: string): string {
  return name
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\p{M}\s_-]/gu, "");
}

function stem(name: string): string {
  return name.replace(/(?<=.)(?:\.tar)?\.\w+$/, "");
}

/** Ways in which a spoken name can stand for a real one, strictest first. */
const FITS: ((real: string, said: string) => boolean)[] = [
  (real, said) => real === said,
  (real, said) => real.toLowerCase() === said.toLowerCase(),
  (real, said) => folded(stem(real)) === folded(said),
  (real, said) => said.includes(" ") && folded(real) === folded(said.replace(/ (?=\w+$)/, ".")),
  (real, said) => folded(stem(real)) === folded(said.replace(/ (?:list|log|table)$/i, "")),
];

/** The entries that a spoken name such as "shopping list" fits best. */
export function entriesNamed(entries: readonly Entry[], said: string): Entry[] {
  const fitting = FITS.map((fits) =>
    entries.filter(({ path }) => fits(posix.basename(path), said)),
  );
  return fitting.find((found) => found.length > 0) ?? [];
}

/** The real paths that a missing one was most likely meant to be, as they would be typed. */
export async function similarPaths(workspace: Workspace, name: string): Promise<string[]> {
  const scored = (await workspace.survey()).flatMap(({ path, kind }) => {
    const score = kind && difference(posix.basename(name), posix.basename(path));
    return score === undefined ? [] : [{ path: relativePath(workspace.cwd, path), score }];
  });
  const best = Math.min(...scored.map(({ score }) => score));
  return scored
    .filter(({ score }) => score === best)
    .map(({ path }) => path)
    .sort((a, b) => distance(name, a) - distance(name, b))
    .slice(0, MOST_OFFERED);
}

/** 0 for the same name, more for a less likely slip, and undefined for an unrelated name. */
function difference(wanted: string, real: string): number | undefined {
  if (wanted === real) return 0;
  if (folded(wanted) === "") return undefined;
  if (folded(wanted) === folded(real)) return 1;
  if (folded(stem(wanted)) === folded(stem(real))) return 2;
  const letters = (name: string): string => [...folded(name)].sort().join("");
  const slips = letters(wanted) === letters(real) ? 1 : distance(folded(wanted), folded(real));
  return slips <= Math.ceil(stem(wanted).length / 4) ? 2 + slips : undefined;
}

/** For a pattern whose only wildcard is `*`. */
export function matchesGlob(name: string, glob: string): boolean {
  const [first = "", ...pieces] = glob.split("*");
  const last = pieces.pop();
  if (last === undefined) return name === first;
  let position = name.startsWith(first) ? first.length : -1;
  for (const piece of pieces) {
    const found = position < 0 ? -1 : name.indexOf(piece, position);
    position = found < 0 ? -1 : found + piece.length;
  }
  return position >= 0 && name.slice(position).endsWith(last);
}
