import { createHash } from "node:crypto";
import { type Changer, whoChanged } from "@shellyard/rules";

/** A folder that is more pulls behind than this is taken to have changes of its own. */
const MOST_PULLS = 20;

/** The values that the lab and a course's folder have had in common, by the name of each thing. */
export class SharedValues {
  readonly #hashes: Map<string, string[]>;

  constructor(stored: Record<string, string[]>) {
    this.#hashes = new Map(Object.entries(stored));
  }

  whoChanged(name: string, folder: unknown, lab: unknown): Changer {
    return whoChanged(hashOf(folder), hashOf(lab), this.#hashes.get(name));
  }

  pushed(name: string, value: unknown): void {
    this.#hashes.set(name, [hashOf(value)]);
  }

  pulled(name: string, value: unknown): void {
    const hashes = [...new Set(this.#hashes.get(name)).add(hashOf(value))];
    // The first is the one that was pushed, which a folder in CI may hold for long.
    if (hashes.length > MOST_PULLS) hashes.splice(1, 1);
    this.#hashes.set(name, hashes);
  }

  has(name: string): boolean {
    return this.#hashes.has(name);
  }

  forget(isGone: (name: string) => boolean): void {
    for (const name of this.#hashes.keys()) if (isGone(name)) this.#hashes.delete(name);
  }

  toRecord(): Record<string, string[]> {
    return Object.fromEntries(this.#hashes);
  }
}

/** The names under which things are shared. They are stored, so they must not change. */
export const NAMES = {
  outline: "outline",
  settings: "settings",
  environment: (name: string): string => `environment ${name}`,
  exercise: (slug: string): string => `exercise ${slug}`,
  /** Records that course.yaml has an assignment with this `id`. */
  entry: (id: string): string => `entry ${id}`,
  terms: (assignmentId: string): string => `terms ${assignmentId}`,
};

function hashOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 16);
}
