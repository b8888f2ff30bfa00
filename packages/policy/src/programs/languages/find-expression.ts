import { basename } from "node:path/posix";
import type { Found } from "../../effects/reading.ts";
import type { Field } from "../../state/step.ts";
import { compilePattern } from "../../text/pattern.ts";
import { isKnown } from "../../text/unknown.ts";

/** A test or an action, such as `-name '*.py'` or `-exec wc -l {} +`. */
export interface Primary {
  readonly word: Field;
  readonly values: readonly Field[];
  readonly known: boolean;
  /** Whether its command ends in `{} +`. */
  readonly batched: boolean;
  readonly test: (found: Found) => Truth;
}

export type Expression =
  | Primary
  | { readonly not: Expression }
  | { readonly joiner: "and" | "or" | ","; readonly left: Expression; readonly right: Expression };

/** Tests that are not worked out, such as `-mtime`, may go either way. */
type Truth = boolean | "maybe";

const NO_VALUE =
  /^-(?:-?help|-?version|d|depth|daystart|follow|mount|xdev|noleaf|(?:no)?warn|(?:no)?ignore_readdir_race|empty|true|false|nouser|nogroup|readable|writable|executable|delete|print0?|ls|prune|quit)$/;
const ONE_VALUE =
  /^-(?:(?:max|min)depth|regextype|files0-from|[acm](?:min|time)|[ac]?newer|newer[aBcm][aBcmt]|fstype|[gu]id|group|user|i?l?name|i?(?:path|wholename|regex)|inum|links|perm|samefile|size|x?type|used|context|printf|fprint0?|fls)$/;
const TYPE_LETTERS: Readonly<Record<string, string>> = { file: "f", directory: "d", symlink: "l" };

export function parseExpression(words: readonly Field[]): {
  expression: Expression | undefined;
  primaries: Primary[];
} {
  const primaries: Primary[] = [];
  let at = 0;
  const peek = (): string | undefined => words[at]?.text;
  const take = (pattern: RegExp): boolean => pattern.test(peek() ?? "") && ++at > 0;

  function chain(
    joiner: "and" | "or" | ",",
    goesOn: () => boolean,
    operand: () => Expression | undefined,
  ): Expression | undefined {
    let left = operand();
    while (goesOn()) {
      const right = operand();
      left = left && right ? { joiner, left, right } : (left ?? right);
    }
    return left;
  }
  const list = (): Expression | undefined => chain(",", () => take(/^,$/), alternatives);
  const alternatives = (): Expression | undefined => chain("or", () => take(/^-or?$/), conjunction);
  const conjunction = (): Expression | undefined =>
    chain("and", () => take(/^-a(?:nd)?$/) || !/^(?:-or?|[,)])$/.test(peek() ?? ")"), unary);

  function unary(): Expression | undefined {
    if (take(/^(?:!|-not)$/)) {
      const operand = unary();
      return operand && { not: operand };
    }
    if (take(/^\($/)) {
      const inner = list();
      take(/^\)$/);
      return inner;
    }
    const word = words[at++];
    if (!word) return undefined;
    const primary = primaryAt(word, words.slice(at));
    at += primary.values.length + (/^-(?:exec|ok)(?:dir)?$/.test(word.text) ? 1 : 0);
    primaries.push(primary);
    return primary;
  }

  // A stray `)` makes find fail, but what follows it is still judged.
  return { expression: chain(",", () => take(/^\)$/), list), primaries };
}

/** The primaries that a file may reach, each with whether it surely does. */
export function select(expression: Expression | undefined, found: Found): Map<Primary, boolean> {
  const reached = new Map<Primary, boolean>();
  function evaluate(node: Expression, surely: boolean): Truth {
    if ("word" in node) {
      reached.set(node, surely);
      return node.test(found);
    }
    if ("not" in node) {
      const truth = evaluate(node.not, surely);
      return truth === "maybe" ? truth : !truth;
    }
    const left = evaluate(node.left, surely);
    if (node.joiner === ",") return evaluate(node.right, surely);
    const decisive = node.joiner === "or";
    if (left === decisive) return left;
    const right = evaluate(node.right, surely && left !== "maybe");
    return left === "maybe" && right !== decisive ? "maybe" : right;
  }
  if (expression) evaluate(expression, true);
  return reached;
}

function primaryAt(word: Field, rest: readonly Field[]): Primary {
  if (/^-(?:exec|ok)(?:dir)?$/.test(word.text)) {
    const end = rest.findIndex(
      ({ text }, at) => text === ";" || (text === "+" && rest[at - 1]?.text === "{}"),
    );
    const values = end < 0 ? rest : rest.slice(0, end);
    return { word, values, known: true, batched: rest[end]?.text === "+", test: () => "maybe" };
  }
  const count = word.text === "-fprintf" ? 2 : ONE_VALUE.test(word.text) ? 1 : 0;
  const values = rest.slice(0, count);
  const known = count > 0 || NO_VALUE.test(word.text);
  return { word, values, known, batched: false, test: testFor(word.text, values[0]?.text ?? "") };
}

function testFor(name: string, value: string): Primary["test"] {
  if (/^-(?:prune|print0?|true|(?:max|min)depth|depth)$/.test(name)) return () => true;
  if (!isKnown(value)) return () => "maybe";
  if (name === "-type") {
    return ({ entry, depth, text }) => {
      const letter = TYPE_LETTERS[entry.kind];
      // A starting point was resolved, and may really be a link.
      if (!letter || (depth === 0 && value.includes("l") && text !== ".")) return "maybe";
      return value.includes(letter);
    };
  }
  if (name === "-size" && /^\+[1-9]\d*[MG]$|^\+[1-9]\d+k$/.test(value)) {
    return ({ entry }) => (entry.kind === "symlink" || !entry.populated ? false : "maybe");
  }
  if (name === "-empty")
    return ({ entry }) => (entry.kind === "file" && entry.populated ? false : "maybe");
  const [, folds, subject] = /^-(i?)(name|path|wholename)$/.exec(name) ?? [];
  if (!subject) return () => "maybe";
  const fold = (text: string): string => (folds ? text.toLowerCase() : text);
  const matches = compilePattern(fold(value));
  return ({ text }) => matches(fold(subject === "name" ? basename(text) : text));
}
