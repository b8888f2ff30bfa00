import type { Field, Step } from "../state/step.ts";
import { parseWord, type Word } from "../syntax/parse.ts";
import { escapePattern } from "../text/pattern.ts";
import { ANY, isKnown, MANY } from "../text/unknown.ts";
import { expandBraces } from "./braces.ts";
import { expandGlob } from "./glob.ts";
import { joinPieces, type Piece, wordPieces } from "./pieces.ts";

const PLAIN = /^[^\\'"`$~*?[{<>(]+$/;

/** The arguments that a word becomes: braces, then expansions, then splitting, then globs. */
export function expandWord(step: Step, word: Word): Field[] {
  const span = step.spanOf(word);
  step.analysis.budget.spend();
  if (PLAIN.test(word.text)) return [{ text: word.text, span }];

  const sources = word.text.includes("{") ? expandBraces(word, step.analysis.budget) : [word.text];
  return sources.flatMap((source) => {
    if (source === "") return [];
    if (PLAIN.test(source)) return [{ text: source, span }];
    const pieces = source === word.text ? wordPieces(step, word) : reparse(step, source, span);
    return split(pieces, step.variable("IFS"))
      .flatMap((pattern) => expandGlob(step, { text: pattern, span }))
      .map((text) => ({ text, span }));
  });
}

/** The text of a word where bash neither splits nor globs, as in an assignment. */
export function expandText(step: Step, word: Word): Field {
  return { text: joinPieces(wordPieces(step, word)), span: step.spanOf(word) };
}

function reparse(step: Step, source: string, span: Field["span"]): Piece[] {
  const word = parseWord(source);
  if (word) return step.pinned(span, () => wordPieces(step, word));
  step.flag("hidden-code", { text: source, span });
  return [{ text: MANY, kind: "bare" }];
}

/** Joins pieces into patterns, breaking at the separators in unquoted expansions. */
function split(pieces: readonly Piece[], separators: string): string[] {
  const patterns: string[] = [];
  let current: string | undefined;
  const add = (text: string): void => {
    current = (current ?? "") + text;
  };
  const finish = (): void => {
    if (current !== undefined) patterns.push(current);
    current = undefined;
  };

  for (const { text, kind } of pieces) {
    if (kind === "break") finish();
    else if (kind === "quoted") add(escapePattern(text));
    else if (kind === "bare") add(text);
    else if (!isKnown(separators)) add(MANY);
    else {
      let afterSpace = false;
      for (const character of text) {
        const separates = separators.includes(character);
        const space = separates && " \t\n".includes(character);
        if (!separates) add(character === ANY ? MANY : character === "\\" ? "\\\\" : character);
        else if (!space && !afterSpace) add("");
        afterSpace = space && (afterSpace || current !== undefined);
        if (separates) finish();
      }
    }
  }
  finish();
  return patterns;
}
