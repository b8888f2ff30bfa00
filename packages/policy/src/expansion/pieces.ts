import type { Step } from "../state/step.ts";
import type { Word, WordPart } from "../syntax/parse.ts";
import { escapePattern } from "../text/pattern.ts";
import { ANY, MANY, NUMBER } from "../text/unknown.ts";
import { evaluateExpression } from "./arithmetic.ts";
import { expandParameter } from "./parameters.ts";

/**
 * Part of an expanded word. `bare` text can glob, `expanded` text can also split, `quoted` text
 * does neither, and a `break` stands between the items of `"$@"`.
 */
export interface Piece {
  readonly text: string;
  readonly kind: "bare" | "expanded" | "quoted" | "break";
}

/** Where a process substitution appears to the program that is given it. */
const PIPE_PATH = "/dev/fd/63";

export function wordPieces(step: Step, word: Word, quoted = false): Piece[] {
  if (quoted) return word.parts ? partPieces(step, word.parts, true) : [asQuoted(word.value)];
  const [first, ...rest] = word.parts ?? [{ ...word, type: "Literal" }];
  if (!first) return [];
  // A tilde counts at the start of a word or after `name=`, up to an unquoted slash or the end.
  const tilde = first.type === "Literal" && /^(\w+=)?~([\w.+-]*)(?=\/|$)/.exec(first.text);
  if (!tilde || (tilde[0] === first.text && rest.length > 0)) {
    return partPieces(step, [first, ...rest], false);
  }
  return [
    asQuoted((tilde[1] ?? "") + homeOf(step, tilde[2] ?? "")),
    ...literalPieces(first.text.slice(tilde[0].length)),
    ...partPieces(step, rest, false),
  ];
}

export function partPieces(step: Step, parts: readonly WordPart[], quoted: boolean): Piece[] {
  const pieces = parts.flatMap((part) => piecesOf(step, part, quoted));
  step.analysis.budget.spend(pieces.reduce((sum, { text }) => sum + 0.1 + text.length / 64, 0));
  return pieces;
}

export function joinPieces(pieces: readonly Piece[]): string {
  return pieces
    .map(({ text }) => text)
    .join("")
    .replaceAll(MANY, ANY);
}

export function patternOf(pieces: readonly Piece[]): string {
  return pieces.map(({ text, kind }) => (kind === "quoted" ? escapePattern(text) : text)).join("");
}

function piecesOf(step: Step, part: WordPart, quoted: boolean): Piece[] {
  const kind = quoted ? "quoted" : "expanded";
  switch (part.type) {
    case "Literal":
      return quoted ? [asQuoted(part.value)] : literalPieces(part.text);
    case "SingleQuoted":
      return [asQuoted(part.value)];
    case "AnsiCQuoted":
      return [asQuoted(part.value.split("\0", 1)[0] ?? "")];
    case "DoubleQuoted":
    case "LocaleString":
      return part.parts.length > 0 ? partPieces(step, part.parts, true) : [asQuoted("")];
    case "Glob":
    case "BraceExpansion":
    case "ExtendedGlob":
      return enclosedPieces(step, part, quoted);
    case "SimpleExpansion":
    case "ParameterExpansion":
      return expandParameter(step, part, quoted);
    case "ArithmeticExpansion":
      evaluateExpression(step, part.expression, part);
      return [{ text: NUMBER, kind }];
    case "CommandExpansion":
      // `${ list; }` runs in the shell itself, and can change it.
      if (part.text.startsWith("${")) step.flag("shell-setting", step.fieldOf(part));
      return [{ text: step.substitute(part), kind }];
    case "ProcessSubstitution":
      step.substitute(part);
      return [asQuoted(PIPE_PATH)];
  }
}

/** Brackets of any sort: literal punctuation around parts that expand as usual. */
function enclosedPieces(
  step: Step,
  part: Extract<WordPart, { type: "Glob" | "BraceExpansion" | "ExtendedGlob" }>,
  quoted: boolean,
): Piece[] {
  const first = part.parts?.[0];
  const last = part.parts?.at(-1);
  const literal = (text: string): Piece[] => (quoted ? [asQuoted(text)] : literalPieces(text));
  if (!part.parts || !first || !last) return literal(part.text);
  return [
    ...literal(part.text.slice(0, first.pos - part.pos)),
    ...partPieces(step, part.parts, quoted),
    ...literal(part.text.slice(last.end - part.pos)),
  ];
}

function literalPieces(source: string): Piece[] {
  return source.split(/(\\.?)/s).flatMap((text): Piece[] => {
    if (text === "" || text === "\\\n") return [];
    return [text.startsWith("\\") ? asQuoted(text.slice(-1)) : { text, kind: "bare" }];
  });
}

function homeOf(step: Step, user: string): string {
  const { workspace, owner } = step.analysis.bounds;
  if (user === "") return step.variable("HOME") || workspace;
  if (user === "+") return step.variable("PWD");
  if (user === "-") return step.variable("OLDPWD");
  if (/^[+-]?\d+$/.test(user)) return ANY;
  if (user === owner) return workspace;
  return user === "root" ? "/root" : `/home/${user}`;
}

function asQuoted(text: string): Piece {
  return { text, kind: "quoted" };
}
