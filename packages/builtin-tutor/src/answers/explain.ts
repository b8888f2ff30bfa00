import { code, type TutorSandbox } from "@shellyard/agent";
import { outline } from "@shellyard/policy";
import { explainCommand } from "../explain/explain-command.ts";

/** The manual explains these only by a table. */
const FIND_TYPES = new Map(Object.entries({ "-type f": "only files", "-type d": "only folders" }));
const PATTERN = /((?:\\.|[^\\/])*)/.source;

/** A pattern of `sed` in words, if it is plain text with at most anchors or word edges around it. */
function describePattern(pattern: string): string {
  if (pattern === "^\\s*$") return "nothing but blanks";
  const [, start, text = "", end] =
    /^(\^|\\b)?((?:\\[^\w<>(){}+?|]|[^\\.*[^$])+)(\$|\\b)?$/.exec(pattern) ?? [];
  if (text === "") return `a match of ${code(pattern)}`;
  const plain = code(text.replace(/\\(.)/g, "$1"));
  if (start === "^") return end === "$" ? `${plain} and nothing else` : `${plain} at the start`;
  if (end === "$") return `${plain} at the end`;
  return start && end ? `the whole word ${plain}` : plain;
}

/** What a `sed` script of one simple command does. */
function explainSedScript(script: string): string | undefined {
  const replace = new RegExp(`^s/${PATTERN}/((?:\\\\\\W|[^\\\\/&])*)/(g?)$`).exec(script);
  if (replace) {
    const [, pattern = "", text = "", all] = replace;
    const result = text === "" ? "nothing" : code(text.replace(/\\(.)/g, "$1"));
    return `replaces ${describePattern(pattern)} with ${result}, ${all ? "each time" : "once in a line"}`;
  }
  const [, pattern, not, lines, verb] =
    new RegExp(`^(?:/${PATTERN}/(!?)|(\\d+(?:,\\d+)?|\\$))([dp])$`).exec(script) ?? [];
  if (!verb) return script.startsWith("1i ") ? "inserts that text before line 1" : undefined;
  const numbered = lines === "$" ? "the last line" : `line ${lines?.replace(",", " to line ")}`;
  const matched = `each line ${not ? "but those " : ""}with ${describePattern(pattern ?? "")}`;
  return `${verb === "d" ? "deletes" : "prints"} ${lines ? numbered : matched}`;
}

/** A list of the parts of a command that tell a reader something, from its parse and the manual. */
export async function explainParts(command: string, sandbox: TutorSandbox): Promise<string> {
  const words = outline(command).commands.flatMap(({ name, args }) => (name === "sed" ? args : []));
  const scripts = new Map(words.map(({ text, value }) => [text, explainSedScript(value)]));
  const lines = (await explainCommand(command, sandbox)).parts.flatMap(
    ({ text, meaning, isPlain }) => {
      const told = scripts.get(text) ?? FIND_TYPES.get(text) ?? (isPlain ? undefined : meaning);
      return told ? [`- ${code(text)}: ${told}`] : [];
    },
  );
  return [...new Set(lines)].join("\n");
}
