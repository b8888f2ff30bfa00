import type { Field, Step } from "../state/step.ts";
import type { ParameterOperation, Word } from "../syntax/parse.ts";
import { compilePattern } from "../text/pattern.ts";
import { ANY, isKnown, MANY } from "../text/unknown.ts";
import { evaluateText } from "./arithmetic.ts";
import { joinPieces, patternOf, wordPieces } from "./pieces.ts";

/** Trying every substring is cubic, so a longer value's result is left unknown. */
const MAX_LENGTH = 256;

type Edit = (value: string) => string;

/** Applies an operator such as `%.txt`, `/a/b`, `:1:2` or `^^` to each of a parameter's items. */
export function transform(
  step: Step,
  values: readonly string[],
  operation: Exclude<ParameterOperation, { type: "Default" }>,
  at: Field & { readonly spread: boolean },
): readonly string[] {
  const edit = editFor(step, operation, at);
  if (!edit || (at.spread && operation.type === "Slice")) return [at.spread ? MANY : ANY];
  return values.map((value) => {
    if (!isKnown(value) || value.length > MAX_LENGTH) return value.includes(MANY) ? MANY : ANY;
    step.analysis.budget.spend(
      (operation.type === "Replace" ? value.length / 16 : 1) * value.length,
    );
    return edit(value);
  });
}

function editFor(
  step: Step,
  operation: Exclude<ParameterOperation, { type: "Default" }>,
  at: Field,
): Edit | undefined {
  const text = (word: Word): string => joinPieces(wordPieces(step, word));
  const pattern = (word: Word): string => patternOf(wordPieces(step, word));
  const usable = (source: string): boolean => isKnown(source) && !/[?*+@!]\(/.test(source);

  switch (operation.type) {
    case "Remove": {
      const source = pattern(operation.operand);
      return usable(source) ? remover(operation.operator, source) : undefined;
    }
    case "Replace": {
      const source = pattern(operation.pattern);
      const replacement = text(operation.replacement);
      if (!usable(source) || /[&\\]/.test(replacement)) return undefined;
      return replacer(operation.operator, source, replacement);
    }
    case "Slice": {
      const bounds = [operation.offset, ...(operation.length ? [operation.length] : [])].map(text);
      for (const bound of bounds) evaluateText(step, { ...at, text: bound });
      if (!bounds.every((bound) => /^(?:0|[1-9]\d*)$/.test(bound))) return undefined;
      const [start = 0, length = Number.POSITIVE_INFINITY] = bounds.map(Number);
      return (value) => [...value].slice(start, start + length).join("");
    }
    case "CaseModification": {
      if (operation.operand && text(operation.operand) !== "") return undefined;
      const { operator } = operation;
      return (value) =>
        value.replace(operator.length === 2 ? /./gsu : /^./su, (letter) =>
          operator.startsWith("^") ? letter.toUpperCase() : letter.toLowerCase(),
        );
    }
    case "Names":
      return undefined;
    case "Transform":
    case "Unknown":
      // `@P` expands a value as a prompt, which runs any command in it.
      if (!/@[QEAaUuLKk]\}$/.test(at.text)) step.flag("hidden-code", at);
      return undefined;
  }
}

function remover(operator: "#" | "##" | "%" | "%%", pattern: string): Edit {
  const matches = compilePattern(pattern);
  const fromStart = operator.startsWith("#");
  return (value) => {
    const cuts = Array.from({ length: value.length + 1 }, (_, cut) => cut);
    if (operator === "##" || operator === "%") cuts.reverse();
    const cut = cuts.find((at) => matches(fromStart ? value.slice(0, at) : value.slice(at)));
    if (cut === undefined) return value;
    return fromStart ? value.slice(cut) : value.slice(0, cut);
  };
}

function replacer(operator: "/" | "//" | "/#" | "/%", pattern: string, replacement: string): Edit {
  const matches = compilePattern(pattern);
  const edit: Edit = (value) => {
    for (let start = 0; start <= (operator === "/#" ? 0 : value.length); start++) {
      const anchored = operator === "/#" || value === "";
      const shortest = operator === "/%" ? value.length : start + (anchored ? 0 : 1);
      for (let end = value.length; end >= shortest; end--) {
        if (!matches(value.slice(start, end))) continue;
        const rest = value.slice(end);
        return (
          value.slice(0, start) + replacement + (operator === "//" && rest ? edit(rest) : rest)
        );
      }
    }
    return value;
  };
  return pattern === "" && (operator === "/" || operator === "//") ? (value) => value : edit;
}
