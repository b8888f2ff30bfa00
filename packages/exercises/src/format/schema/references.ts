import { type Files, STARTING_FILES } from "../files/files.ts";
import type { Check, FileCheck, TextRule } from "./check-schema.ts";
import { type FieldFault, type FieldPath, fault } from "./issues.ts";
import { type Question, wordsOf } from "./question-schema.ts";
import type { FrontMatter } from "./schema.ts";
import { ANSWER, placeholdersIn, renderPattern } from "./template.ts";

/**
 * The fields of a check that the student sees, and the fields of a question that are hidden from
 * them.
 */
const SHOWN = new Set<unknown>(["name", "feedback", "advice"]);
const UNSHOWN = new Set<unknown>(["answer", "example"]);
const PATTERNS = new Set<unknown>(["matches", "process", "under", "cron"]);

/** The faults that a schema cannot see, because they lie between one field and another. */
export function referenceFaults(spec: FrontMatter, files: Files): FieldFault[] {
  const { variables: _, keys, ...templated } = spec;
  return [
    ...stringsIn(templated, []).flatMap(({ path, text }) => stringFaults(spec, path, text)),
    ...spec.checks.flatMap((check, index) => checkFaults(check, ["checks", index], files)),
    ...spec.questions.flatMap((_, index) => questionFaults(spec.questions, index)),
    ...(spec.weight && isReading(spec)
      ? [fault(["weight"], "needs checks or questions: a reading has no mark")]
      : []),
    ...keys
      .filter((key) => Object.hasOwn(spec.variables, key))
      .map((key) => fault(["keys"], `names "${key}", which is also a variable`)),
  ];
}

export function isReading({
  checks,
  questions,
}: Pick<FrontMatter, "checks" | "questions">): boolean {
  return checks.length === 0 && questions.length === 0;
}

/** A page to learn from: it has no checks, and any questions that it has are unmarked. */
export function isLesson({ checks, weight }: Pick<FrontMatter, "checks" | "weight">): boolean {
  return checks.length === 0 && weight === 0;
}

/** What is wrong with `{{name}}`, in text that the student reads or in text that stays secret. */
export function placeholderFault(
  spec: FrontMatter,
  name: string,
  shown: boolean,
): string | undefined {
  if (Object.hasOwn(spec.variables, name)) return undefined;
  if (!spec.keys.includes(name)) {
    // A lesson without variables has no placeholders. Its braces may be an example of a template
    // language.
    if (shown && spec.checks.length === 0 && Object.keys(spec.variables).length === 0) return;
    const literal = shown ? ` To show it as it is, write {{"{{"}}${name}}}.` : "";
    return `{{${name}}} is not listed under "variables" or "keys".${literal}`;
  }
  return shown ? `{{${name}}} is a key, and here it would be shown to the student.` : undefined;
}

function stringsIn(value: unknown, path: FieldPath): { path: FieldPath; text: string }[] {
  if (typeof value === "string") return [{ path, text: value }];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([step, inner]) => stringsIn(inner, [...path, step]));
}

function isShown([list, , field]: FieldPath): boolean {
  if (list === "checks") return SHOWN.has(field);
  return list !== "questions" || !UNSHOWN.has(field);
}

function stringFaults(spec: FrontMatter, path: FieldPath, text: string): FieldFault[] {
  const shown = isShown(path);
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

function questionFaults(questions: Question[], index: number): FieldFault[] {
  const question = questions[index];
  const at = (field: string, what: string) => [fault(["questions", index, field], what)];
  if (!question) return [];
  if (questions.findIndex(({ id }) => id === question.id) < index) {
    return at("id", `is "${question.id}", as that of an earlier question is`);
  }
  if ("choices" in question) {
    const { choices } = question;
    const right = choices.filter((choice) => "right" in choice).length;
    if (right === 0 || right === choices.length) {
      return at("choices", "needs a right choice and a wrong one");
    }
    if (new Set(choices.map(wordsOf)).size < choices.length) {
      return at("choices", "has two choices with the same words");
    }
  }
  if ("answer" in question && typeof question.answer === "object" && "ignore" in question.answer) {
    if (question.answer.equals === undefined && question.example === undefined) {
      return at("answer", 'has no "equals", so the question needs an "example" of a right answer');
    }
    return ruleFaults(question.answer, ["questions", index, "answer"]);
  }
  return [];
}

function ruleFaults(rule: TextRule, path: FieldPath): FieldFault[] {
  if ((rule.equals ?? rule.contains ?? rule.lacks ?? rule.matches) !== undefined) return [];
  return [{ path, cause: "This check needs one of equals, contains, lacks and matches." }];
}
