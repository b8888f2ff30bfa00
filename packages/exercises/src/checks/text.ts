import { posix } from "node:path";
import { createContext, Script } from "node:vm";
import { WORKSPACE } from "@shellyard/protocol";
import type { TextRule } from "../format/schema/check-schema.ts";
import { render, renderPattern } from "../format/schema/template.ts";
import { brokenExercise } from "../shared/errors.ts";
import { absolutePath } from "../shared/tree.ts";
import type { CheckContext, Finding } from "./context.ts";

const PATTERN_MS = 2_000;
const patternContext = createContext();
const patternTest = new Script("texts.map((text) => pattern.test(text))");

/** Tests text against a rule. A finding is the rest of a sentence about that text. */
export function judgeText(rule: TextRule, text: string, context: CheckContext): Finding {
  const linesOf = (raw: string): string[] => normalize(raw, rule.ignore, context.directory);
  const lines = linesOf(text);
  const whole = lines.join("\n");
  const holds = (part: string): boolean =>
    whole.includes(linesOf(render(part, context.values)).join("\n"));

  if (rule.equals !== undefined) {
    const difference = compare(lines, linesOf(render(rule.equals, context.values)));
    if (difference) return difference;
  }
  if (rule.lacks?.some(holds)) return "has something that should not be there";
  if (rule.contains && !rule.contains.every(holds)) {
    return whole ? "lacks something that should be there" : "is empty";
  }
  if (rule.matches) {
    const flags = rule.ignore.includes("case") ? "i" : "";
    const [matched] = testAll(renderPattern(rule.matches, context.values, flags), [whole]);
    if (!matched) return whole ? "is not right" : "is empty";
  }
  return undefined;
}

/** An author's pattern on a student's text can take for ever, and must not stall the worker. */
export function testAll(pattern: RegExp, texts: string[]): boolean[] {
  try {
    const globals = Object.assign(patternContext, { pattern, texts });
    return patternTest.runInContext(globals, { timeout: PATTERN_MS });
  } catch {
    throw brokenExercise(`The pattern ${pattern} took too long to match.`);
  } finally {
    patternContext.texts = undefined;
  }
}

function normalize(text: string, ignore: TextRule["ignore"], directory: string): string[] {
  const trimmed = text.trimEnd();
  let lines = trimmed ? trimmed.split("\n").map((line) => line.trimEnd()) : [];
  if (ignore.includes("spacing")) lines = lines.map(squeeze).filter(Boolean);
  if (ignore.includes("path-style")) {
    const base = absolutePath(directory);
    lines = lines.map((line) => posix.resolve(base, line.replace(/^~(?=\/|$)/, WORKSPACE)));
  }
  if (ignore.includes("case")) lines = lines.map((line) => line.toLowerCase());
  return ignore.includes("order") ? lines.sort() : lines;
}

function squeeze(line: string): string {
  return line.trim().replace(/\s+/g, " ");
}

/** Says what kind of difference there is, and never what was expected. */
function compare(actual: string[], expected: string[]): Finding {
  const sameAfter = (change: (lines: string[]) => string[]): boolean =>
    change(actual).join("\n") === change(expected).join("\n");
  if (sameAfter((lines) => lines)) return undefined;
  if (actual.length === 0) return "is empty";
  if (expected.length === 0) return "should be empty";
  if (sameAfter((lines) => lines.map(squeeze))) return "is right but for its spacing";
  if (sameAfter((lines) => lines.map((line) => line.toLowerCase()))) {
    return "is right but for capital letters";
  }
  if (sameAfter((lines) => lines.toSorted())) return "has the right lines in the wrong order";
  // Feedback on a list of guesses must not reveal whether the right line is among them.
  if (expected.length === 1) return actual.length > 1 ? "should be one line" : "is not right";

  const [has, wants] = [new Set(actual), new Set(expected)];
  const [extra, missing] = [!has.isSubsetOf(wants), !wants.isSubsetOf(has)];
  if (extra && missing) return "is not right";
  if (extra) return "has more in it than it should";
  return missing ? "has only part of what it should" : "repeats a line too often or too seldom";
}
