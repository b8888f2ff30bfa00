import { ANY } from "../../text/unknown.ts";
import { type Reach, Scanner } from "./scanner.ts";

const HIDDEN: Reach = { kind: "hidden", text: "" };
const TOKEN =
  /"(?:\\.|[^"\\\n])*"|[A-Za-z_]\w*|[\d.]+(?:e[-+]?\d+)?|\+\+|--|&&|\|[|&]|[<>]=|>>|./isy;
/** After these a slash divides; anywhere else it opens a regular expression. */
const OPERAND_END = /^(?:[\w.]+|".*"|[)\]$]|\+\+|--|regex)$/s;
const KEYWORD = /^(?:print|printf|return|case|do|else|exit|in)$/;
/** Awks disagree about where these brackets end. */
const DISPUTED_BRACKETS = /[^/\n]{0,200}\[[^\]\n]{0,200}(?:\\\]|\/[^\]\n]{0,200}["#])/y;
/** After these, as after the condition of an `if`, a slash may be either. */
const AMBIGUOUS = /^(?:\+\+|--|\$|length|getline)$/;
/** Ways to name more input files, or to load code. */
const INDIRECT = /^(?:ARGV|ARGC|SYMTAB|@|extension)$/;

/** Finds the files and commands in an awk program. */
export function scanAwk(program: string): Reach[] {
  const tokens = tokenise(program);
  if (!tokens) return /system|getline|ARG|SYMTAB|[|>@]/.test(program) ? [HIDDEN] : [];

  const reaches: Reach[] = [];
  let depth = 0;
  let printDepth: number | undefined;
  let reading = false;
  for (const [at, token] of tokens.entries()) {
    const operand = (offset: number): string =>
      textOf(tokens[at + offset], tokens[at + offset + 1]);
    if (token === "(" || token === "[") depth++;
    else if (token === ")" || token === "]") depth--;
    else if (token === "print" || token === "printf") printDepth = depth;
    else if (token === "getline") reading = true;
    else if (
      /^[;{}]$/.test(token) ||
      (token === "\n" && !/^(?:[,?:]|&&|\|\|)$/.test(tokens[at - 1] ?? ""))
    ) {
      printDepth = undefined;
      reading = false;
    } else if (token === "<" && reading) {
      reaches.push({ kind: "read", text: operand(1) });
      reading = false;
    } else if ((token === ">" || token === ">>") && depth === printDepth) {
      reaches.push({ kind: token === ">" ? "write" : "append", text: operand(1) });
    } else if (token === "system") reaches.push({ kind: "shell", text: operand(2) });
    else if (token === "|" || token === "|&") {
      const text = tokens[at + 1] === "getline" ? textOf(tokens[at - 1], ";") : operand(1);
      reaches.push({ kind: "shell", text });
    } else if (INDIRECT.test(token)) reaches.push(HIDDEN);
  }
  return reaches;
}

/** The tokens, or nothing if the program could be read in more than one way. */
function tokenise(program: string): string[] | undefined {
  const scanner = new Scanner(program);
  const tokens: string[] = [];
  const openers: string[] = [];
  let afterCondition = false;
  for (;;) {
    scanner.take(/(?:[ \t\r]|\\\r?\n|#[^\n]*)*/y);
    const token = scanner.take(TOKEN);
    const previous = tokens.at(-1) ?? "";
    if (token === undefined) return tokens;
    if (token === '"') return undefined;
    if (token === "\n" && previous === "\n") continue;
    if (token === "/" && (!OPERAND_END.test(previous) || KEYWORD.test(previous))) {
      if (scanner.peek(DISPUTED_BRACKETS) || !scanner.skipTo("/", "regex")) return undefined;
      tokens.push("regex");
      continue;
    }
    const isAmbiguous = AMBIGUOUS.test(previous) || afterCondition;
    if (token === "/" && isAmbiguous && scanner.peek(/[^\n]*\//y)) return undefined;
    if (token === "(") openers.push(previous);
    afterCondition = token === ")" && /^(?:if|while|for)$/.test(openers.pop() ?? "");
    tokens.push(token);
  }
}

/** The value of an expression that begins with `token`: whole if it is one plain string. */
function textOf(token: string | undefined, next = ";"): string {
  if (!token?.startsWith('"')) return ANY;
  const text = token.slice(1, -1).replace(/\\.*/s, ANY);
  return /^[;})>\n]$/.test(next) ? text : text + ANY;
}
