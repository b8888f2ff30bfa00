import type { Field, Step } from "../state/step.ts";
import type {
  ParameterDefaultOperation,
  ParameterExpansionPart,
  SimpleExpansionPart,
} from "../syntax/parse.ts";
import { ANY, MANY, NUMBER } from "../text/unknown.ts";
import { evaluateText } from "./arithmetic.ts";
import { joinPieces, type Piece, wordPieces } from "./pieces.ts";
import { transform } from "./transform.ts";
import { assign, IDENTIFIER } from "./variables.ts";

const NUMERIC = /^(?:[#?$!]|S?RANDOM|SECONDS|EPOCHSECONDS|LINENO|E?UID|PPID|BASHPID|PIPESTATUS)$/;

/** Expands `$name` or `${…}`, and judges whatever its operands run. */
export function expandParameter(
  step: Step,
  part: SimpleExpansionPart | ParameterExpansionPart,
  quoted: boolean,
): Piece[] {
  const at = step.fieldOf(part);
  const {
    parameter = part.text.slice(1).replaceAll("\\\n", ""),
    prefix,
    index,
    operation,
  }: Partial<ParameterExpansionPart> = part.type === "ParameterExpansion" ? part : {};
  const subscript = index && joinPieces(wordPieces(step, index, true));
  const spread = /^[@*]$/.exec(subscript ?? parameter)?.[0];
  if (subscript !== undefined && !spread) evaluateText(step, { ...at, text: subscript });

  let values = lookUp(step, parameter, spread ? "all" : subscript);
  if (prefix === "#") values = [NUMBER];
  if (prefix === "!") {
    const lists = spread !== undefined || operation?.type === "Names";
    values = lists ? [spread ? NUMBER : MANY] : indirect(step, values[0] ?? "", at);
  }
  if (operation?.type === "Default") {
    const pieces = fallBack(step, { ...at, text: parameter }, values, operation, quoted);
    if (pieces) return pieces;
  } else if (operation) {
    values = transform(step, values, operation, { ...at, spread: spread !== undefined });
  }

  const kind = quoted ? "quoted" : "expanded";
  if (!spread || (spread === "*" && quoted)) {
    return [{ text: values.join(step.variable("IFS").charAt(0)).replaceAll(MANY, ANY), kind }];
  }
  return values.flatMap((text, position): Piece[] => [
    ...(position > 0 ? [{ text: " ", kind: "break" } as const] : []),
    { text, kind },
  ]);
}

/** The items of a parameter: none if it is certainly unset. */
function lookUp(step: Step, name: string, subscript: string | undefined): readonly string[] {
  if (NUMERIC.test(name)) return [NUMBER];
  const positional = /^(?:\d+|[@*])$/.test(name);
  const items = positional ? step.shell.parameters : step.shell.variables.get(name)?.items;
  if (!items) return [subscript === "all" ? MANY : ANY];
  if (subscript === "all") return positional ? items.slice(1) : items;
  const position = positional ? name : (subscript ?? "0");
  if (!/^(?:0|[1-9]\d*)$/.test(position)) {
    return [items.every((item) => /^\d+$/.test(item)) ? NUMBER : ANY];
  }
  const upTo = items.slice(0, Number(position) + 1);
  return upTo.some((item) => item.includes(MANY)) ? [ANY] : upTo.slice(Number(position));
}

function indirect(step: Step, name: string, at: Field): readonly string[] {
  if (IDENTIFIER.test(name) || /^\d+$/.test(name)) return lookUp(step, name, undefined);
  // The name may have a subscript, and bash runs any command in that.
  if (name !== NUMBER) step.flag("hidden-code", at);
  return [ANY];
}

/** The result of `${name:-word}` and similar operators, unless it is the parameter's own value. */
function fallBack(
  step: Step,
  name: Field,
  values: readonly string[],
  { operator, operand }: ParameterDefaultOperation,
  quoted: boolean,
): Piece[] | undefined {
  const kind = quoted ? "quoted" : "expanded";
  const pieces = wordPieces(step, operand, quoted).map(
    (piece): Piece => (piece.kind === "bare" ? { ...piece, kind } : piece),
  );
  const value = values.join("");
  const unsure = value === ANY || value === MANY;
  const missing = operator.startsWith(":") ? value === "" : values.length === 0;
  if (operator.endsWith("?")) return undefined;
  if (operator.endsWith("=") && (missing || unsure)) {
    assign(step, name, [unsure ? ANY : joinPieces(pieces)]);
  }
  // Keeping the operand in front lets `${f:-/etc/passwd}` be refused, not merely asked about.
  if (unsure) return [...pieces, { text: value, kind }];
  if (operator.endsWith("+")) return missing ? [{ text: "", kind }] : pieces;
  return missing ? [{ text: "", kind }, ...pieces] : undefined;
}
