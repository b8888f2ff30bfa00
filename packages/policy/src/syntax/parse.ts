import { forEachChild, type ParsedScript, parse, type SyntaxNode, type Word } from "unbash";
import type { Span } from "../decision.ts";
import { LIMITS } from "../limits.ts";

export type * from "unbash";
export { forEachChild };

export interface SyntaxFault {
  readonly rule: "invalid-syntax" | "too-complex";
  readonly message: string;
  readonly span: Span;
}

export type Parsed = { readonly script: ParsedScript } | { readonly fault: SyntaxFault };

const NESTING_NODES = new Set(["Script", "CompoundList", "ParameterExpansion", "ArithmeticGroup"]);

/** Parses bash. The parser recovers from errors; this does not, so a tree is always whole. */
export function parseBash(text: string): Parsed {
  const whole = { start: 0, end: text.length };
  const tooComplex = { fault: { rule: "too-complex", message: "", span: whole } } as const;
  if (text.length > LIMITS.commandLength) return tooComplex;
  if (text.includes("\0")) {
    return { fault: { rule: "invalid-syntax", message: "it holds a NUL byte", span: whole } };
  }
  try {
    const script = parse(text);
    const fault = findFault(script, text.length);
    return fault ? { fault } : { script };
  } catch (error) {
    if (error instanceof RangeError) return tooComplex;
    throw error;
  }
}

/** Parses the text of exactly one word. */
export function parseWord(text: string): Word | undefined {
  const parsed = parseBash(`: ${text}`);
  if ("fault" in parsed || parsed.script.commands.length !== 1) return undefined;
  const command = parsed.script.commands[0]?.command;
  const [word, ...rest] = command?.type === "Command" ? command.suffix : [];
  return word?.type === "Word" && rest.length === 0 ? word : undefined;
}

export function spanOf(node: { readonly pos: number; readonly end: number }): Span {
  return { start: node.pos, end: node.end };
}

function findFault(script: ParsedScript, length: number): SyntaxFault | undefined {
  let fault: SyntaxFault | undefined;

  function report(rule: SyntaxFault["rule"], message: string, position: number): void {
    fault ??= { rule, message, span: { start: Math.min(position, length - 1), end: length } };
  }

  function visit(node: SyntaxNode, depth: number, inTest: boolean): void {
    if (depth > LIMITS.nesting) report("too-complex", "", 0);
    if (fault) return;
    // Bash takes patterns such as !(a) only inside [[ ]], unless extglob was set beforehand.
    if (node.type === "ExtendedGlob" && !inTest) {
      report("invalid-syntax", `the pattern ${node.text} needs extglob`, node.pos);
    }
    const below = depth + (NESTING_NODES.has(node.type) ? 1 : 0);
    const patterns =
      node.type === "TestCommand" ||
      node.type === "ParameterExpansion" ||
      (inTest && node.type !== "Script");
    forEachChild(node, (child) => visit(child, below, patterns));
    const error = node.type === "Script" ? node.errors?.[0] : undefined;
    if (error) report("invalid-syntax", error.message, error.pos);
  }

  visit(script, 0, false);
  return fault;
}
