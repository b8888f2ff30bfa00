import { type CommandKind, outline } from "@shellyard/policy";
import { resolvePath } from "../paths.ts";
import type { Step } from "../trajectory.ts";

/** A step, with what the monitor makes of it. */
export interface Observation extends Step {
  kind: CommandKind;
  programs: string[];
  /** Absolute. */
  paths: string[];
  changedPaths: string[];
  error: ErrorTag | undefined;
  weakness: WeakTag | undefined;
}

const ERRORS = {
  "unknown command": /: command not found/,
  "missing path": /no such file or directory|not a directory/i,
  "permission denied": /permission denied|operation not permitted/i,
  "syntax error": /syntax error|unexpected (?:EOF|token)|Traceback \(most recent/i,
  "wrong usage":
    /(?:invalid|unrecognized) option|missing (?:\w+ )*operand|is a directory|too many arguments/i,
};
export type ErrorTag = keyof typeof ERRORS | "failure";

/** Why an output that is no error still shows little. */
export type WeakTag = "empty" | "garbled" | "cut short" | "blind zero";

/** For these, exit code 1 means "no": an answer, not a failure. */
const TESTS = new Set([
  "grep",
  "egrep",
  "fgrep",
  "diff",
  "cmp",
  "test",
  "[",
  "which",
  "command",
  "pgrep",
]);
const CUT_SHORT = /\[truncated\b|\(It took too long/;
const SCRATCH = /^\/(?:dev|tmp)\//;

export function observe(step: Step): Observation {
  const { kind, commands, paths, changedPaths } = outline(step.command);
  const absolute = (names: readonly string[]) => names.map((name) => resolvePath(step.cwd, name));
  const programs = commands.map(({ name }) => name ?? "");
  const changed = absolute(changedPaths);
  const onlyScratch = changed.length > 0 && changed.every((path) => SCRATCH.test(path));
  const error = step.status === "ran" ? errorOf(step, programs) : undefined;
  return {
    ...step,
    kind: onlyScratch && kind === "mixed" ? "inspection" : kind,
    programs,
    paths: absolute(paths),
    changedPaths: changed,
    error,
    weakness: step.status === "ran" && !error ? weaknessOf(step, programs) : undefined,
  };
}

function errorOf({ exitCode, output }: Step, programs: readonly string[]): ErrorTag | undefined {
  // A log may quote any error, so after a clean exit only the programs' own complaints count.
  const complainers = new Set(["bash", "sh", ...programs]);
  const complaints = exitCode
    ? output
    : output
        .split(/[\r\n]+/)
        .filter((line) => complainers.has(line.slice(0, line.indexOf(":"))))
        .join("\n");
  const tag = (Object.keys(ERRORS) as (keyof typeof ERRORS)[]).find((name) =>
    ERRORS[name].test(complaints),
  );
  const saysNo = exitCode === 1 && programs.some((program) => TESTS.has(program));
  return tag ?? (exitCode && !saysNo ? "failure" : undefined);
}

function weaknessOf({ command, output }: Step, programs: readonly string[]): WeakTag | undefined {
  const printed = withoutEcho(output, command);
  if (printed === "") return "empty";
  if (printed !== output.trim()) return "garbled";
  if (CUT_SHORT.test(printed)) return "cut short";
  // A zero is also what a wrong guess about the data, or a silenced error, would print.
  const guesses = programs.filter((program) => /^(?:e?grep|awk)$/.test(program)).length;
  const blind = guesses > 1 || programs.includes("awk") || /2> ?\/dev\/null/.test(command);
  return printed === "0" && blind ? "blind zero" : undefined;
}

/** A terminal repeats the lines of a script as it reads them, and they are no result. */
export function withoutEcho(output: string, command: string): string {
  if (!command.includes("\n") || !output.includes("\r")) return output.trim();
  const typed = command.split("\n").map((line) => line.trim());
  // A terminal may lose the start of a line, but a short result can end a line by chance.
  const isEcho = (line: string) =>
    line !== "" && typed.some((own) => own === line || (line.length > 5 && own.endsWith(line)));
  return output
    .split(/(?<=\n)/)
    .filter((line) => !/^\r> /.test(line) && !isEcho(line.trim()))
    .join("")
    .trim();
}

export function succeeded({ status, error }: Observation): boolean {
  return status === "ran" && !error;
}

export function mutates({ kind, changedPaths, changes }: Observation): boolean {
  if (changes?.length) return true;
  return kind === "unknown" ? changedPaths.length > 0 : kind !== "inspection";
}
