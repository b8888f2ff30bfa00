import { quote } from "@shellyard/policy";
import { LIMITS, typedText, WORKSPACE } from "@shellyard/protocol";
import { z } from "zod";

/** What a call asks for, as the shell command that does it. */
export interface Action {
  tool: string;
  command: string;
  workingDir?: string | undefined;
  /** Set when the output comes from the session's record: a fresh shell has no history. */
  historyLimit?: number;
}

interface Tool {
  description: string;
  parameters: z.ZodObject;
  toAction(input: unknown): Omit<Action, "tool">;
}

function tool<Shape extends z.ZodRawShape>(
  description: string,
  shape: Shape,
  toAction: (args: z.output<z.ZodObject<Shape>>) => Omit<Action, "tool">,
): Tool {
  const parameters = z.object(shape);
  return { description, parameters, toAction: (input) => toAction(parameters.parse(input)) };
}

const text = typedText(LIMITS.commandChars);
const path = typedText(LIMITS.pathChars).min(1, "must not be empty");

export const TOOLS: Readonly<Record<string, Tool>> = {
  run_command: tool(
    "Run a bash command. A cd lasts for later commands.",
    { command: text.regex(/\S/, "must not be empty"), working_dir: path.optional() },
    ({ command, working_dir }) => ({ command: command.trim(), workingDir: working_dir }),
  ),
  read_file: tool("Show a text file.", { path }, (args) => ({
    command: `cat ${pathWord(args.path)}`,
  })),
  search_in_files: tool(
    "Find the lines that match a regular expression, in a file or under a directory.",
    { pattern: text.min(1, "must not be empty"), path: path.optional() },
    (args) => ({ command: `grep ${grepArguments(args.pattern)} ${pathWord(args.path ?? ".")}` }),
  ),
  write_text_file: tool(
    "Write text to a file, replacing what it holds unless append is true.",
    { path, content: text, append: z.boolean().optional() },
    (args) => ({
      command: writeCommand(args.content, `${args.append ? ">>" : ">"} ${pathWord(args.path)}`),
    }),
  ),
  create_directory: tool("Create a directory and any missing parents.", { path }, (args) => ({
    command: `mkdir ${/[^/]\/+[^/]/.test(args.path) ? "-p " : ""}${pathWord(args.path)}`,
  })),
  delete_path: tool(
    "Delete a file or, if recursive is true, a directory.",
    { path, recursive: z.boolean().optional() },
    (args) => ({ command: `rm ${args.recursive ? "-r " : ""}${pathWord(args.path)}` }),
  ),
  get_cwd: tool("Show the current directory.", {}, () => ({ command: "pwd" })),
  get_history: tool(
    "List the latest commands, with their exit codes.",
    { limit: z.coerce.number().int().min(1).optional() },
    ({ limit = 20 }) => {
      const historyLimit = Math.min(limit, 200);
      return { command: `history ${historyLimit}`, historyLimit };
    },
  ),
};

/** One word that names this path, and that no program can take for an option. */
export function pathWord(name: string): string {
  if (name === "~" || name === "~/") return WORKSPACE;
  if (name.startsWith("~/")) return `~/${quote(name.slice(2))}`;
  const safe = name.startsWith("-") ? `./${name}` : name;
  // Easier to read, and for a model to copy, than `'Jo'\''s poem'`.
  return safe.includes("'") && !/["$`\\!\p{Cc}]/u.test(safe) ? `"${safe}"` : quote(safe);
}

/** Models write extended expressions, but `print(` is meant as it stands. */
function grepArguments(pattern: string): string {
  const syntax = !/[|+?(){}[\]]/.test(pattern) ? "" : isExpression(pattern) ? "E" : "F";
  return `-rn${syntax} ${pattern.startsWith("-") ? "-e " : ""}${quote(pattern)}`;
}

function isExpression(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern));
  } catch {
    return false;
  }
}

/** The plainest command that writes exactly these bytes. */
function writeCommand(content: string, redirect: string): string {
  const body = content.replace(/\n$/, "");
  const endsLine = body !== content;
  if (/^-[neE]+$/.test(body)) return `printf '%s${endsLine ? "\\n" : ""}' ${body} ${redirect}`;
  if (!endsLine) return `echo -n ${quote(content)} ${redirect}`;
  if (!body.includes("\n")) return `echo ${quote(body)} ${redirect}`;
  let end = "EOF";
  while (content.includes(end)) end += "_";
  return `cat ${redirect} <<'${end}'\n${content}${end}`;
}
