import { posix } from "node:path";
import { relativePath, survey } from "@shellyard/agent";
import type { FileView } from "@shellyard/policy";
import { WORKSPACE } from "@shellyard/protocol";
import { distance } from "fastest-levenshtein";

const MOST_SURVEYED = 300;
const MOST_OFFERED = 3;

/** The real paths that a missing one was most likely meant to be, as written from `cwd`. */
export async function nearestPaths(files: FileView, cwd: string, name: string): Promise<string[]> {
  const wanted = posix.basename(name);
  const scored = (await survey(files, WORKSPACE, MOST_SURVEYED)).flatMap(({ path }) => {
    const score = unlikeness(wanted, posix.basename(path));
    return score === undefined ? [] : [{ path: relativePath(cwd, path), score }];
  });
  const best = Math.min(...scored.map(({ score }) => score));
  return scored
    .filter(({ score }) => score === best)
    .map(({ path }) => path)
    .sort((a, b) => distance(name, a) - distance(name, b))
    .slice(0, MOST_OFFERED);
}

/** 0 for the same name, more for a less likely slip, and undefined for an unrelated name. */
function unlikeness(wanted: string, real: string): number | undefined {
  if (wanted === real) return 0;
  const [a, b] = [fold(wanted), fold(real)];
  if (a === "") return undefined;
  if (a === b) return 1;
  const [stemA, stemB] = [fold(posix.parse(wanted).name), fold(posix.parse(real).name)];
  if (stemA === stemB) return 2;
  const slips = distance(a, b);
  if (slips <= Math.ceil(stemA.length / 4)) return 2 + slips;
  // An unquoted name with spaces arrives as separate words.
  return real.split(" ").includes(wanted) ? 3 : undefined;
}

/** The same but for case, accents, spaces, dashes and underscores. */
export function isSameName(one: string, other: string): boolean {
  return fold(one) === fold(other);
}

function fold(name: string): string {
  return name
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\p{M}\s_-]/gu, "");
}
