import type { Check, FileCheck, TextRule } from "./check-schema.ts";
import { type Files, STARTING_FILES } from "./files.ts";
import { type FieldFault, type FieldPath, fault } from "./issues.ts";
import type { FrontMatter } from "./schema.ts";
import { ANSWER, placeholdersIn, renderPattern } from "./template.ts";

/** Fields of a check that the student reads. Elsewhere in the front matter, all of them are. */
const SHOWN = new Set<unknown>(["name", "feedback", "advice"]);
const PATTERNS = new Set<unknown>(["matches", "process", "cron"]);

/** The faults that a schema cannot see, because they lie between one field and another. */
export function referenceFaults(spec: FrontMatter, files: Files): FieldFault[] {
  const { variables: _, keys, ...templated } = spec;
  return [
    ...stringsIn(templated, []).flatMap(({ path, text }) => stringFaults(spec, path, text)),
    ...spec.checks.flatMap((check, index) => checkFaults(check, ["checks", index], files)),
    ...keys
      .filter((key) => Object.hasOwn(spec.variables, key))
      .map((key) => fault(["keys"], `names "${key}", which is also a variable`)),
  ];
}

/** What is wrong with `{{name}}`, in text that the student reads or in text that stays secret. */
export function placeholderFault(
  spec: FrontMatter,
  name: string,
  shown: boolean,
): string | undefined {
  if (Object.hasOwn(spec.variables, name)) return undefined;
  if (!spec.keys.includes(name)) return `{{${name}}} is not listed under "variables" or "keys".`;
  return shown ? `{{${name}}} is a key, and here it would be shown to the student.` : undefined;
}

function stringsIn(value: unknown, path: FieldPath): { path: FieldPath; text: string }[] {
  if (typeof value === "string") return [{ path, text: value }];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([step, inner]) => stringsIn(inner, [...path, step]));
}

function stringFaults(spec: FrontMatter, path: FieldPath, text: string): FieldFault[] {
  const shown = path[0] !== "checks" || SHOWN.has(path[2]);
  const faults = placeholdersIn(text).flatMap(({ name }) => {
    if (path[0] === "title") return [fault(path, "is the same for everyone, so has no variables")];
    const cause =
      name === ANSWER && path[2] === "rerun" ? undefined : placeholderFault(spec, name, shown);
    return cause ? [{ path, cause }] : [];
  });
  if (!PATTERNS.has(path.at(-1))) return faults;
  try {
    renderPattern(text, new Map());
    return faults;
  } catch (error) {
    return [...faults, { path, cause: `${(error as Error).message}.` }];
  }
}

function checkFaults(check: Check | FileCheck, path: FieldPath, files: Files): FieldFault[] {
  if ("content" in check || "listing" in check) return ruleFaults(check, path);
  if ("answer" in check) return ruleFaults(check.answer, [...path, "answer"]);
  if ("port" in check) return check.body ? ruleFaults(check.body, [...path, "body"]) : [];
  if ("script" in check) {
    const at = [...path, "script"];
    if (check.script.startsWith(STARTING_FILES)) {
      return [fault(at, `must not be under ${STARTING_FILES}, which students are given`)];
    }
    return files.has(check.script) ? [] : [fault(at, `names ${check.script}, which is missing`)];
  }
  if (!("after" in check)) return [];
  if ((check.output ?? check.errors ?? check.status ?? check.after[0]) === undefined) {
    return [{ path, cause: "This check needs one of output, errors, status and after." }];
  }
  return [
    ...(check.output ? ruleFaults(check.output, [...path, "output"]) : []),
    ...(check.errors ? ruleFaults(check.errors, [...path, "errors"]) : []),
    ...check.after.flatMap((inner, index) => checkFaults(inner, [...path, "after", index], files)),
  ];
}

function ruleFaults(rule: TextRule, path: FieldPath): FieldFault[] {
  if ((rule.equals ?? rule.contains ?? rule.lacks ?? rule.matches) !== undefined) return [];
  return [{ path, cause: "This check needs one of equals, contains, lacks and matches." }];
}
