import { outline } from "@shellyard/policy";
import { errorLines } from "../../turn/error-lines.ts";
import type { Step } from "../../turn/trajectory.ts";

/** A step, with what the monitor makes of it. */
export interface Observation extends Step {
  programs: string[];
  error: ErrorTag | undefined;
  /** It ran, with no error. */
  worked: boolean;
  /** It is seen to change files, or is written to. */
  writes: boolean;
  /** Nothing in it could change a file. */
  onlyLooks: boolean;
}

const ERRORS = {
  "unknown command": /: command not found/,
  "missing path": /no such file or directory|not a directory/i,
  "permission denied": /permission denied|operation not permitted/i,
  "syntax error": /syntax error|unexpected (?:EOF|token)|Traceback \(most recent/i,
  "wrong usage":
    /(?:invalid|unrecognized) option|missing (?:\w+ )*operand|is a directory|too many arguments/i,
};
type ErrorTag = keyof typeof ERRORS | "failure";

/** For these, exit code 1 means "no": an answer, not a failure. */
const TESTS = /^(?:[ef]?grep|pgrep|diff|cmp|test|\[|which|command)$/;

export function observe(step: Step): Observation {
  const { kind, commands, changedPaths } = outline(step.command);
  const programs = commands.map(({ name }) => name ?? "");
  const error = step.status === "ran" ? errorOf(step, programs) : undefined;
  return {
    ...step,
    programs,
    error,
    worked: step.status === "ran" && !error,
    writes: Boolean(step.changes?.length) || changedPaths.some((path) => !path.startsWith("/dev/")),
    onlyLooks: kind === "inspection",
  };
}

function errorOf({ exitCode, output }: Step, programs: readonly string[]): ErrorTag | undefined {
  // A log may quote any error, so after a clean exit only the programs' own complaints count.
  const complaints = exitCode ? output : errorLines(output, ["bash", "sh", ...programs]).join("\n");
  const tag = (Object.keys(ERRORS) as (keyof typeof ERRORS)[]).find((name) =>
    ERRORS[name].test(complaints),
  );
  const saysNo = exitCode === 1 && programs.some((program) => TESTS.test(program));
  return tag ?? (exitCode && !saysNo ? "failure" : undefined);
}
