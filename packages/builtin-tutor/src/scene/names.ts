import { posix } from "node:path";
import { resolvePath } from "@shellyard/agent";
import type { Kind } from "../language/noun-phrase.ts";
import { type Entry, entryAt, isWithin, type Scene } from "./scene.ts";

const squeezed = (name: string): string => name.toLowerCase().replace(/[\s._-]+/g, "");
const stem = (name: string): string => name.replace(/(?<=.)(?:\.tar)?\.\w+$/, "");

/** Ways in which a spoken name can fit a real one, strictest first. */
const FITS: ((real: string, said: string) => boolean)[] = [
  (real, said) => real === said,
  (real, said) => real.toLowerCase() === said.toLowerCase(),
  (real, said) => squeezed(stem(real)) === squeezed(said),
  (real, said) => said.includes(" ") && squeezed(real) === squeezed(said),
  (real, said) =>
    squeezed(stem(real)) === squeezed(said.replace(/ (?:list|log|table|sheet)$/i, "")),
];

/** The entries that a name may mean: those in `base` if there are any, else those further off. */
export function entriesNamed(scene: Scene, name: string, base: string, kind?: Kind): Entry[] {
  const exact = entryAt(scene, resolvePath(base, name));
  if (exact.kind && (!kind || exact.kind === kind)) return [exact];
  if (/^[/~]|^\.\.?\//.test(name)) return [];
  const said = name.replace(/\/$/, "");
  const depth = said.split("/").length;
  const tail = (entry: Entry): string => entry.path.split("/").slice(-depth).join("/");
  const candidates = scene.entries.filter((entry) => !kind || entry.kind === kind);
  const circles = [
    candidates.filter((entry) => posix.dirname(entry.path) === base),
    candidates.filter((entry) => isWithin(base, entry.path)),
    base === scene.cwd ? candidates : [],
  ];
  for (const circle of circles) {
    for (const fits of FITS) {
      const found = circle.filter((entry) => fits(tail(entry), said));
      if (found.length > 0) return found;
    }
  }
  return [];
}

/** As in the shell, `*` does not match a leading dot. */
export function matchesGlob(name: string, glob: string): boolean {
  if (name.startsWith(".") && !glob.startsWith(".")) return false;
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
