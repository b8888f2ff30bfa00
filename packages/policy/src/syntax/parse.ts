import { forEachChild, type ParsedScript, parse, type SyntaxNode, type Word } from "unbash";
import type { Span } from "../decision/decision.ts";
import { LIMITS } from "../decision/limits.ts";
import { syntaxFault } from "./strictness.ts";

export type * from "unbash";
export { forEachChild };

export interface SyntaxFault {
  readonly rule: "invalid-syntax" | "too-complex";
  readonly message: string;
  readonly span: Span;
}

export type Parsed = { readonly script: ParsedScript } | { readonly fault: SyntaxFault };

const NESTING_NODES = new Set(["Script", "CompoundList", "ParameterExpansion", "ArithmeticGroup"]);
const PATTERN_NODES = new Set(["TestCommand", "ParameterExpansion"]);
/** Well above the nesting limit, since quoted text is counted too. */
const MAX_UNCLOSED = 250;
const MAX_READING = 4 * LIMITS.commandLength;

/** Parses bash. The parser recovers from errors; this does not, so a tree is always whole. */
export function parseBash(text: string): Parsed {
  const whole = { start: 0, end: text.length };
  const tooComplex = { fault: { rule: "too-complex", message: "", span: whole } } as const;
  if (text.length > LIMITS.commandLength || opensTooMany(text)) return tooComplex;
  if (text.includes("\0")) {
    return { fault: { rule: "invalid-syntax", message: "it holds a NUL byte", span: whole } };
  }
  try {
    const script = parse(text);
    const fault = findFault(script, text);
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

/** The parser is slow to give up on thousands of unclosed substitutions. */
function opensTooMany(text: string): boolean {
  let open = 0;
  for (const [token] of text.matchAll(/[$<>]\(|\)/g)) {
    open = token === ")" ? Math.max(open - 1, 0) : open + 1;
    if (open > MAX_UNCLOSED) return true;
  }
  return false;
}

function findFault(script: ParsedScript, text: string): SyntaxFault | undefined {
  let fault: SyntaxFault | undefined;
  // Each substitution is parsed on its own, so text that is nested deeply is read many times.
  let reading = MAX_READING;

  function report(rule: SyntaxFault["rule"], message: string, position: number): void {
    const start = Math.max(0, Math.min(position, text.length - 1));
    fault ??= { rule, message, span: { start, end: text.length } };
  }

  function visit(node: SyntaxNode, source: string, depth: number, inPattern: boolean): void {
    if (node.type === "Script") {
      reading -= node.end - node.pos;
      const [error] = node.errors ?? [];
      if (error) report("invalid-syntax", error.message, error.pos);
    }
    if (depth > LIMITS.nesting || reading < 0) report("too-complex", "", 0);
    const message = syntaxFault(node, source, inPattern);
    if (message) report("invalid-syntax", message, node.pos);
    if (fault) return;

    const inner = node.type === "Script" ? (node.source ?? source) : source;
    const below = depth + (NESTING_NODES.has(node.type) ? 1 : 0);
    const patterns = PATTERN_NODES.has(node.type) || (inPattern && node.type !== "Script");
    forEachChild(node, (child) => fault ?? visit(child, inner, below, patterns));
  }

  visit(script, text, 0, false);
  return fault;
}
