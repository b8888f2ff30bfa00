import { revealInvisible } from "@shellyard/protocol";
import type { z } from "zod";
import { CHECK_KINDS } from "./check-schema.ts";
import { isOnlyEntry } from "./list-of.ts";
import { CHOICE_KINDS, QUESTION_KINDS } from "./question-schema.ts";

export type FieldPath = readonly PropertyKey[];
export interface FieldFault {
  path: FieldPath;
  cause: string;
}
type Issue = z.core.$ZodIssue;

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a set of named fields",
  record: "a set of named fields",
};

/** Lists whose entries each have one field that names their kind. */
const LISTS_OF_KINDS = new Map<unknown, { noun: string; kinds: string[] }>([
  ["checks", { noun: "check", kinds: CHECK_KINDS }],
  ["after", { noun: "check", kinds: CHECK_KINDS }],
  ["questions", { noun: "question", kinds: QUESTION_KINDS }],
  ["choices", { noun: "choice", kinds: CHOICE_KINDS }],
]);

/** Turns a schema's complaints into sentences for an author. */
export function explainIssues(issues: Issue[], data: unknown, base: FieldPath = []): FieldFault[] {
  return issues.flatMap((issue): FieldFault[] => {
    const path = [...base, ...issue.path];
    const { written, value } = asWritten(path, data);
    if (issue.code === "unrecognized_keys") {
      const cause = (key: string): string =>
        `"${revealInvisible(key)}" is not a field that can go here.`;
      return issue.keys.map((key) => ({ path: [...path, key], cause: cause(key) }));
    }
    if (value === undefined && issue.code !== "custom") return [fault(written, "is missing")];
    if (issue.code === "invalid_key") return explainIssues(issue.issues, data, path);
    if (issue.code !== "invalid_union") return [fault(written, requirement(issue, value))];

    const list = LISTS_OF_KINDS.get(path.at(-2));
    if (list) {
      const kinds = list.kinds.slice(0, issue.errors.length);
      const meant = issue.errors[kinds.findIndex((kind) => kind in Object(value))];
      if (meant) return explainIssues(meant, data, path);
      return [{ path, cause: `A ${list.noun} needs one of these fields: ${kinds.join(", ")}.` }];
    }
    const meant = issue.errors.find((branch) => !branch.some(isWrongShape));
    if (meant) return explainIssues(meant, data, path);
    return [fault(written, `must be ${shapesOf(issue).join(" or ")}${quotingAdvice(value)}`)];
  });
}

/**
 * The value at a path, and the path without the indexes of lists that the author wrote as a single
 * entry.
 */
function asWritten(path: FieldPath, data: unknown): { written: FieldPath; value: unknown } {
  const written: PropertyKey[] = [];
  let value = data;
  for (const step of path) {
    if (typeof step === "number" && isOnlyEntry(step, Array.isArray(value))) continue;
    written.push(step);
    value = Object(value)[step];
  }
  return { written, value };
}

export function fault(path: FieldPath, what: string): FieldFault {
  const field = path.findLast((step) => typeof step === "string");
  // A schema gives either a whole sentence, or the part that follows the field's name.
  const rest = /^\p{Lu}/u.test(what) ? `: ${what}` : ` ${what}.`;
  if (field === undefined) return { path, cause: `The YAML${rest}` };
  const subject = typeof path.at(-1) === "number" ? `An entry of "${field}"` : `"${field}"`;
  return { path, cause: subject + rest };
}

function isWrongShape(issue: Issue): boolean {
  return issue.path.length === 0 && shapesOf(issue).length > 0;
}

function shapesOf(issue: Issue): string[] {
  if (issue.code === "invalid_type") return [TYPE_NAMES[issue.expected] ?? issue.expected];
  if (issue.code === "invalid_value") return issue.values.map((value) => `"${String(value)}"`);
  if (issue.code === "invalid_union") return [...new Set(issue.errors.flat().flatMap(shapesOf))];
  return [];
}

function requirement(issue: Issue, value: unknown): string {
  if (issue.code === "invalid_value") return `must be ${shapesOf(issue).join(" or ")}`;
  if (issue.code === "invalid_type") {
    return `must be ${shapesOf(issue)}${issue.expected === "string" ? quotingAdvice(value) : ""}`;
  }
  if (issue.code !== "too_big" && issue.code !== "too_small") return issue.message;
  const unit = { string: " characters long", array: " entries long" }[issue.origin as string];
  if (issue.code === "too_big") return `must be at most ${issue.maximum}${unit ?? ""}`;
  if (unit) return "must not be empty";
  return `must be ${issue.inclusive ? "at least" : "above"} ${issue.minimum}`;
}

function quotingAdvice(value: unknown): string {
  return value === null ? ", and has no value" : ". If it is meant as text, put it in quotes";
}
