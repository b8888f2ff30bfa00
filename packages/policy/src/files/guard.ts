import { resolve } from "node:path/posix";
import { compilePattern, hasWildcard } from "../text/pattern.ts";
import { isWithin } from "./paths.ts";

const ANY_DEPTH = "**";

/**
 * The absolute paths and patterns that a list of blocked or read-only entries stands for. The
 * policy and the kernel are both given these.
 */
export function guardedPaths(entries: readonly string[], workspace: string): string[] {
  const paths = entries
    .filter((entry) => entry !== "")
    .map((entry) => {
      const isBareName = hasWildcard(entry) && !/\/./.test(entry);
      const written = isBareName ? `${ANY_DEPTH}/${entry}` : entry.replace(/^~(?=\/|$)/, ".");
      // Guarding the folder itself also hides the names in it, and keeps new files out.
      const folder = written.replace(/(?:\/\*\*)?\/\*{1,2}\/?$/, "/");
      return resolve(workspace, hasWildcard(folder) ? written : folder);
    });
  // macOS may store an accented letter as two code points, so both forms are guarded.
  return [...new Set(paths.flatMap((path) => [path, path.normalize(), path.normalize("NFD")]))];
}

/** One of `guardedPaths`. A name fits a part of it as written, or as a shell pattern. */
export class Guard {
  readonly text: string;
  readonly isPattern: boolean;
  readonly #parts: readonly (typeof ANY_DEPTH | ((name: string) => boolean))[];

  constructor(text: string) {
    this.text = text;
    this.isPattern = hasWildcard(text);
    this.#parts = (this.isPattern ? namesIn(text) : []).map((part) => {
      if (part === ANY_DEPTH) return ANY_DEPTH;
      const fits = compilePattern(part.replaceAll("\\", "\\\\"));
      return (name) => name === part || fits(name);
    });
  }

  /** Whether the path is guarded, or lies in a folder that is. */
  covers(path: string): boolean {
    if (!this.isPattern) return isWithin(path, this.text);
    return this.#placesAfter(path).has(this.#parts.length);
  }

  /** Whether the path is guarded, or a folder in which something could be. */
  mayLieIn(path: string): boolean {
    if (!this.isPattern) return isWithin(this.text, path) || this.covers(path);
    return this.#placesAfter(path).size > 0;
  }

  /** For each way that the path can match, how many parts of the pattern it consumes. */
  #placesAfter(path: string): Set<number> {
    let places = this.#skippingAnyDepth([0]);
    for (const name of namesIn(path)) {
      places = this.#skippingAnyDepth(
        [...places].flatMap((place) => {
          const part = this.#parts[place];
          if (part === undefined || part === ANY_DEPTH) return place;
          return part(name) ? place + 1 : [];
        }),
      );
    }
    return places;
  }

  #skippingAnyDepth(from: readonly number[]): Set<number> {
    const places = new Set(from);
    for (const place of places) if (this.#parts[place] === ANY_DEPTH) places.add(place + 1);
    return places;
  }
}

function namesIn(path: string): string[] {
  return path.split("/").filter(Boolean);
}
