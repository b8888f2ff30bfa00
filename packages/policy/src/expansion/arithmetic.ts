import type { Field, Step } from "../state/step.ts";
import { type ArithmeticExpression, parseWord } from "../syntax/parse.ts";
import { ANY, hasUnknownText, NUMBER } from "../text/unknown.ts";
import { joinPieces, partPieces, wordPieces } from "./pieces.ts";
import { assign } from "./variables.ts";

const NAME = /(?<![\w#])[A-Za-z_]\w*/g;
const ASSIGNED =
  /(?:\+\+|--)\s*([A-Za-z_]\w*)|(?<!\w)([A-Za-z_]\w*)\s*(?:(\[)|\+\+|--|(?:[-+*/%&|^]|<<|>>)?=(?!=))/g;
const ASSIGNMENT = /\+\+|--|<<=|>>=|(?<![=!<>])=(?!=)/;
/** Variables that bash fills with text from the line itself. */
const FILLED_FROM_THE_LINE = /^(?:_|BASH_\w+|FUNCNAME|DIRSTACK|OLDPWD)$/;

export function evaluateExpression(
  step: Step,
  expression: ArithmeticExpression | undefined,
  node: { readonly pos: number; readonly end: number },
): void {
  if (expression) evaluateText(step, { text: textOf(step, expression), span: step.spanOf(node) });
}

/**
 * Arithmetic is never worked out, but it is not harmless: it assigns variables, it evaluates their
 * values in turn, and it runs any command that it meets in a subscript such as `a[$(rm x)]`.
 */
export function evaluateText(step: Step, expression: Field, seen = new Set<string>()): void {
  const { text } = expression;
  if (hasUnknownText(text) || /[$`]/.test(text)) step.flag("unknown-arithmetic", expression);
  for (const [name] of text.matchAll(NAME)) {
    if (seen.has(name)) continue;
    seen.add(name);
    const items =
      step.shell.variables.get(name)?.items ?? (FILLED_FROM_THE_LINE.test(name) ? [ANY] : []);
    step.analysis.budget.spend(items.length);
    for (const item of items) evaluateText(step, { ...expression, text: item }, seen);
  }
  if (!ASSIGNMENT.test(text)) return;
  for (const [, prefixed, name = prefixed ?? "", subscripted] of text.matchAll(ASSIGNED)) {
    const isArray = subscripted || (step.shell.variables.get(name)?.items.length ?? 0) > 1;
    assign(step, { ...expression, text: name }, [isArray ? ANY : NUMBER]);
  }
}

function textOf(step: Step, node: ArithmeticExpression): string {
  const inner = (child: ArithmeticExpression): string => textOf(step, child);
  switch (node.type) {
    case "ArithmeticBinary":
      return `${inner(node.left)} ${node.operator} ${inner(node.right)}`;
    case "ArithmeticUnary":
      return node.prefix
        ? node.operator + inner(node.operand)
        : inner(node.operand) + node.operator;
    case "ArithmeticTernary":
      return `${inner(node.test)} ? ${inner(node.consequent)} : ${inner(node.alternate)}`;
    case "ArithmeticGroup":
      return `(${inner(node.expression)})`;
    case "ArithmeticCommandExpansion":
      return step.substitute(node);
    case "ArithmeticWord": {
      if (node.parts) return joinPieces(partPieces(step, node.parts, true));
      const word = /[$`]/.test(node.value) && parseWord(`"${node.value}"`);
      if (!word) return node.value;
      return step.pinned(step.spanOf(node), () => joinPieces(wordPieces(step, word)));
    }
  }
}
