import { outline } from "@shellyard/policy";
import type { Prompt } from "../prompt/prompt.ts";
import { errorLines } from "../turn/error-lines.ts";
import type { Step } from "../turn/trajectory.ts";

const LONGEST_ERROR = 150;
const TIMED_OUT = 124;

/**
 * What to ask afresh after a first command that came to nothing. A small model that sees its own
 * command either gives up or writes it again, so it is told only what went wrong.
 */
export function secondTry({ request, place }: Prompt, step: Step): Partial<Prompt> | undefined {
  const trouble = troubleWith(step);
  if (!trouble) return undefined;
  const again = `${request}\n${trouble}\nUse another way, as short and simple as you can.`;
  return /no such file/i.test(trouble) ? { request: again, place } : { request: again };
}

function troubleWith(step: Step): string | undefined {
  const { command, rule, exitCode, output, movedTo } = step;
  const failed = (error: string) => `An earlier try failed: ${error.slice(0, LONGEST_ERROR)}`;
  if (rule === "invalid-syntax") return failed(output);
  const programs = outline(command).commands.map(({ name }) => name);
  // Starting afresh would do again whatever has been done.
  if (!changedNothing(step, programs) || movedTo || exitCode === TIMED_OUT) return undefined;
  if (output.trim() === "") return "An earlier try found nothing.";

  // An exit code misleads both ways: a pipe hides a failure, and `diff` answers with 1.
  const [error] = errorLines(output, ["bash", ...programs]);
  return error && failed(error);
}

/** What an unknown program changes cannot be told, unless it is not there to run. */
function changedNothing({ changes, output }: Step, programs: (string | undefined)[]): boolean {
  if (changes) return changes.length === 0;
  const isMissing = (name: string | undefined) => output.includes(`: ${name}: command not found`);
  return programs.length > 0 && programs.every(isMissing);
}
