import { type Exercise, scriptOf } from "../exercise/exercise.ts";
import type { Check, CheckOf, SystemCheck } from "../schema/check-schema.ts";
import { ANSWER, placeholdersIn, readsVariable } from "../schema/template.ts";

/** Where a student would put a guess at what a check keeps secret. */
export type Guessable =
  | { at: "answer" | "cwd" }
  /** In the text of a file, or the names in a directory. */
  | { at: "content" | "listing"; path: string }
  /** In which file is made, removed or changed. The templates may hold keys. */
  | { at: "paths"; paths: string[]; change: "deleted" | "any" }
  /** Anywhere in the files, since a command does the looking. */
  | { at: "files" };

/** A check that holds before the student has done anything. Doing nothing earns nothing. */
export function isGuard(check: Check): boolean {
  return check.guard ?? "unchanged" in check;
}

export function runsAnswer(check: Check): boolean {
  return "rerun" in check && placeholdersIn(check.rerun).some(({ name }) => name === ANSWER);
}

/**
 * Undefined for a check that trying everything in turn would not pass: one whose task says what is
 * wanted, or that runs the student's command on data which they have never seen.
 */
export function guessableIn(exercise: Exercise, check: Check): Guessable | undefined {
  if (isGuard(check) || "rerun" in check) return undefined;
  if ("answer" in check) return exercise.checks.some(runsAnswer) ? undefined : { at: "answer" };
  if ("cwd" in check) return { at: "cwd" };
  if ("script" in check) {
    const script = scriptOf(exercise, check.script);
    const reads = (name: string): boolean => readsVariable(script, name);
    if (reads(ANSWER) && !script.includes("as-student")) return { at: "answer" };
    return exercise.keys.some(reads) ? { at: "files" } : undefined;
  }

  const { name: _name, feedback: _feedback, advice: _advice, ...tested } = check;
  const hasKey = placeholdersIn(JSON.stringify(tested)).some(({ name }) =>
    exercise.keys.includes(name),
  );
  if ("content" in check || "listing" in check) {
    const { equals = "" } = check;
    const isUntold =
      !equals.trim().includes("\n") && !exercise.instructions.includes(equals.trim());
    if (!hasKey && !isUntold) return undefined;
    return "content" in check
      ? { at: "content", path: check.content }
      : { at: "listing", path: check.listing };
  }
  if (!hasKey) return undefined;
  if ("run" in check) return { at: "files" };
  if ("absent" in check) return { at: "paths", paths: check.absent, change: "deleted" };
  if ("exists" in check) return { at: "paths", paths: check.exists, change: "any" };
  if ("mode" in check) return { at: "paths", paths: check.mode, change: "any" };
  if ("owner" in check) return { at: "paths", paths: check.owner, change: "any" };
  if ("link" in check) return { at: "paths", paths: [check.link], change: "any" };
  if ("copy" in check) return { at: "paths", paths: [check.copy], change: "any" };
  // A new kind fails to compile until it has a line above, or is listed here as free to try.
  check satisfies CheckOf<"unchanged" | "process"> | SystemCheck;
  return undefined;
}
