import type { RunResult } from "@shellyard/sandbox";
import { type Printed, textsAgree } from "./compare-text.ts";
import type { FileChange } from "./machine.ts";

/** What an attempt, or a reference command, printed and did. */
export interface Outcome extends Printed {
  changes: ReadonlyMap<string, FileChange>;
}

/** A reference command's outcome on two runs, which shows what varies by itself. */
export interface Reference {
  first: Outcome;
  second: Outcome;
}

const ASKS_TO_PRINT = /\b(?:print|display|show)\b/i;
const CANNOT_WORK_HERE =
  /command not found|network is unreachable|could not resolve|no servers could be reached|failure in name resolution/i;

/** Why a reference command's run shows nothing that an attempt could be held to, if that is so. */
export function whyUnusable(result: RunResult, { text, changes }: Outcome): string | undefined {
  if (result.timedOut) return "runs out of time";
  if (CANNOT_WORK_HERE.test(result.exitCode === 0 ? result.stderr : result.stderr + text)) {
    return "needs a network or a missing program";
  }
  if (changes.size > 0 || text.trim() !== "") return undefined;
  return result.exitCode === 0 ? "prints and changes nothing" : "fails";
}

/** The first way in which an outcome departs from a reference's, if there is one. */
export function departure(
  actual: Outcome,
  { first, second }: Reference,
  query: string,
): string | undefined {
  for (const [path, { change }] of actual.changes) {
    if (!first.changes.has(path)) return `${path} should not have been ${change}`;
  }
  for (const [path, wanted] of first.changes) {
    const made = actual.changes.get(path);
    if (made?.change !== wanted.change) return `${path} was not ${wanted.change}`;
    if (made.kind !== wanted.kind) return `${path} is ${made.kind}, not ${wanted.kind}`;
    if (!contentsAgree(made, wanted, second.changes.get(path), query)) {
      return `${path} holds something else`;
    }
  }
  // What a command prints as it changes files, as with `cp -v`, is seldom the point.
  const outputCounts =
    first.changes.size === 0 || (ASKS_TO_PRINT.test(query) && first.text.trim() !== "");
  if (!outputCounts || textsAgree(actual, first, second.text, query)) return undefined;
  return actual.text === "" ? "nothing was printed" : "the output differs";
}

function contentsAgree(
  made: FileChange,
  wanted: FileChange,
  again: FileChange | undefined,
  query: string,
): boolean {
  if (made.text === undefined || wanted.text === undefined) {
    const varies = made.digest !== undefined && wanted.digest !== again?.digest;
    return varies || (made.digest === wanted.digest && made.text === wanted.text);
  }
  // An edit may be about nothing but order or spacing, so an edited file is held to its letter.
  if (wanted.change === "modified" && wanted.text === again?.text) {
    return made.text.trimEnd() === wanted.text.trimEnd();
  }
  const written = (text: string): Printed => ({ text, command: "" });
  return textsAgree(written(made.text), written(wanted.text), again?.text ?? "", query);
}
