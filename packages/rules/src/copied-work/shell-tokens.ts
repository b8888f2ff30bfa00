// Reduces a script to its words and operators, so that renaming and reformatting do not hide a
// copy. It is not a parser, since it must also read broken scripts, and the awk or sed programs in
// them.

export interface ShellToken {
  text: string;
  line: number;
}

const NAME = "[A-Za-z_]\\w*";
const PIECE = new RegExp(
  [
    "\\\\[\\n\"'#]",
    `\\$\\{${NAME}\\}|\\$${NAME}|\\$\\{\\d\\}|\\$[\\d#@*?]`,
    "(?<![^\\s])--?[A-Za-z][\\w-]*",
    "[\\p{L}\\p{N}_]+",
    "\\$\\(\\(?|\\(\\(|\\[\\[|&&|\\|\\||\\n|\\S",
  ].join("|"),
  "gu",
);
/** Where a script gives a name to a variable or a function. */
const NAMING = new RegExp(
  [
    `\\$\\{?[#!]?(${NAME})`,
    `\\b(${NAME})(?:\\+?=|\\[|\\+\\+| ?\\(\\))`,
    `\\b(?:for|function) +(${NAME})`,
    "\\bread ([\\w -]{1,200})",
  ].join("|"),
  "g",
);

/** These only close or lay out what other tokens say. */
const SILENT = new Set([..."do done then fi esac function local { } ) ] ; \" ' \\ \n".split(" ")]);
const SAME_AS = new Map([
  ["[[", "["],
  ["test", "["],
  ["printf", "echo"],
]);
const ENDS_COMMAND = new Set(["\n", ";", "|", "||", "&&", ">", "$(", "$((", "`"]);

/** Comments, layout and quoting go. Names become `V`, long numbers `N`, and a message `TEXT`. */
export function shellTokens(script: string): ShellToken[] {
  const pieces = withoutComments(script);
  const names = namesIn(script);
  const tokens: ShellToken[] = [];
  let inMessage = false;
  let inBackticks = false;
  for (const { text: piece, line } of pieces) {
    if (ENDS_COMMAND.has(piece)) inMessage = false;
    if (piece === "`") inBackticks = !inBackticks;
    if (SILENT.has(piece) || piece.startsWith("\\") || (piece === "`" && !inBackticks)) continue;
    const text = normalise(piece, names, inMessage);
    if (text === "echo") inMessage = true;
    if (text !== "TEXT" || tokens.at(-1)?.text !== "TEXT") tokens.push({ text, line });
  }
  return tokens;
}

/** The scripts that a reference solution writes with a here-document or a quoted string. */
export function scriptsWithin(solution: string): string[] {
  const quoted = solution.match(/'[^']*'|"(?:\\[\s\S]|[^"\\])*"/g) ?? [];
  const parts = [solution, ...quoted.map((text) => text.slice(1, -1))];
  return parts.map((text) => text.replace(/\\([$"`\\])/g, "$1"));
}

function normalise(piece: string, names: Set<string>, inMessage: boolean): string {
  if (piece === "`") return "$(";
  if (/^\$\{?[A-Za-z_]/.test(piece)) return "V";
  if (piece.startsWith("$")) return piece.replace(/[{}]/g, "");
  if (inMessage) return "TEXT";
  if (names.has(piece)) return "V";
  return /^\d{2,}$/.test(piece) ? "N" : (SAME_AS.get(piece) ?? piece);
}

function namesIn(script: string): Set<string> {
  const found = [...script.matchAll(NAMING)].flatMap((match) => match.slice(1).join("").split(" "));
  return new Set(found.filter((name) => /^[A-Za-z_]/.test(name)));
}

function withoutComments(script: string): ShellToken[] {
  const pieces: ShellToken[] = [];
  let line = 1;
  let quote: string | undefined;
  let inComment = false;
  for (const { 0: text, index } of script.matchAll(PIECE)) {
    if (text.endsWith("\n")) [line, inComment] = [line + 1, false];
    inComment ||= text === "#" && !quote && /[\s;]/.test(script[index - 1] ?? " ");
    if (inComment) continue;
    if (text === quote) quote = undefined;
    else if (text === '"' || text === "'") quote ??= text;
    pieces.push({ text, line });
  }
  return pieces;
}
