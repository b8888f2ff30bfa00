import type { RunResult } from "@shellyard/sandbox";
import type { CheckOf } from "../format/schema/check-schema.ts";
import { ANSWER } from "../format/schema/template.ts";
import type { LoadSandbox } from "../sandboxes/reusable-sandbox.ts";
import { brokenExercise } from "../shared/errors.ts";
import { resolve } from "../shared/tree.ts";
import { assignments, complaint, newMark, quote, sourced } from "../shell/script.ts";
import { type CheckContext, type Finding, stillRunning, TOO_MUCH_OUTPUT } from "./context.ts";
import { copyFor } from "./machine-copy.ts";

/** The status of a process that the kernel killed, which in a check is for want of memory. */
const KILLED = 137;

/**
 * Runs a check script as root, where the student's code cannot read it. It fails the student by
 * calling `fail`, or when code of theirs that it starts passes a limit. Any other way of going wrong
 * is a crash, and gives no mark.
 */
export async function judgeScript(
  check: CheckOf<"script">,
  context: CheckContext,
  loadSandbox: LoadSandbox,
  { script, answer }: { script: string; answer: string },
): Promise<Finding> {
  // Root would follow a link anywhere, and would wait on a named pipe for ever.
  const harmless = context.now.manifest.filter(
    ({ kind, path }) => kind !== "fifo" && (kind !== "symlink" || resolve(context.now, path)),
  );
  const now = { ...context.now, manifest: harmless };
  const { machine, directory } = await copyFor(check, { ...context, now }, loadSandbox);
  const [failed, crashed] = [newMark(), newMark()];
  const result = await machine.run({
    user: "root",
    command: [
      assignments(new Map([...context.values, [ANSWER, answer]])),
      "exec 3>&1 >/dev/null; export TMPDIR=/run/private HOME=/run/private",
      `fail() { printf %s '${failed}' "$*" '${failed}' >&3; exit 1; }`,
      // Otherwise, in `typo || fail`, the author's mistyped command would fail the student.
      `command_not_found_handle() { echo "${crashed}$1: command not found" >&3; return 127; }`,
      `cd ${quote(directory)} || fail 'The starting directory is gone.'`,
      `set -eu; ${sourced(script)}`,
    ].join("\n"),
    timeoutMs: check.timeout * 1000,
    maxOutputBytes: 2 ** 20,
  });

  const [, reason] = result.output.split(failed);
  if (!result.output.includes(crashed)) {
    if (reason !== undefined || result.exitCode === 0) return reason?.slice(0, 2_000);
    const limit = startsStudentCode(script) && limitPassed(result, check.timeout);
    if (limit) return limit;
  }
  if (result.timedOut) {
    throw brokenExercise(`${check.script} was still running after ${check.timeout} s.`);
  }
  const said = complaint(
    check.script,
    result.output.replaceAll(crashed, "").replaceAll(failed, ""),
  );
  throw brokenExercise(`${check.script} crashed with status ${result.exitCode}. ${said}`.trim());
}

/** If a script runs no code of the student's, passing a limit is the author's fault. */
function startsStudentCode(script: string): boolean {
  return script.includes("as-student");
}

function limitPassed({ timedOut, truncated, exitCode }: RunResult, seconds: number): Finding {
  if (timedOut) return stillRunning(seconds);
  if (truncated) return TOO_MUCH_OUTPUT;
  return exitCode === KILLED ? "It ran out of memory. Look for a loop that never ends." : undefined;
}
