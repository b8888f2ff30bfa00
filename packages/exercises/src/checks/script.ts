import type { Bench } from "../bench.ts";
import { brokenExercise, GradingError } from "../errors.ts";
import type { CheckOf } from "../format/check-schema.ts";
import { ANSWER } from "../format/template.ts";
import { assignments, complaint, newMark, quote, sourced } from "../shell/script.ts";
import { absolutePath, resolve } from "../tree.ts";
import type { Finding, Scene } from "./scene.ts";

/**
 * Runs a check script as root, where the student's code cannot read it. It fails the student only
 * by calling `fail`: any other way of going wrong is a crash, and gives no mark.
 */
export async function judgeScript(
  check: CheckOf<"script">,
  scene: Scene,
  bench: Bench,
  { script, answer }: { script: string; answer: string },
): Promise<Finding> {
  // Root would follow a link anywhere, and would wait on a named pipe for ever.
  const harmless = scene.now.manifest.filter(
    ({ kind, path }) => kind !== "fifo" && (kind !== "symlink" || resolve(scene.now, path)),
  );
  const sandbox = await bench();
  await sandbox.restore(harmless, scene.now.blobs);
  const [failed, crashed] = [newMark(), newMark()];
  const result = await sandbox.run({
    user: "root",
    command: [
      assignments(new Map([...scene.values, [ANSWER, answer]])),
      "exec 3>&1 >/dev/null; export TMPDIR=/run/private HOME=/run/private",
      `fail() { printf %s '${failed}' "$*" '${failed}' >&3; exit 1; }`,
      // Otherwise `typo || fail` would blame the student for the author's slip.
      `command_not_found_handle() { echo "${crashed}$1: command not found" >&3; return 127; }`,
      `cd ${quote(absolutePath(scene.directory))} || fail 'The starting directory is gone.'`,
      `set -eu; ${sourced(script)}`,
    ].join("\n"),
    timeoutMs: check.timeout * 1000,
    maxOutputBytes: 2 ** 20,
  });

  if (result.timedOut) {
    const message = `A check was still running after ${check.timeout} s, so nothing was marked. Try again.`;
    throw new GradingError("timeout", message, `${check.script} timed out.`);
  }
  const [, reason] = result.output.split(failed);
  if (!result.output.includes(crashed) && (reason !== undefined || result.exitCode === 0)) {
    return reason?.slice(0, 2_000);
  }
  const said = complaint(
    check.script,
    result.output.replaceAll(crashed, "").replaceAll(failed, ""),
  );
  throw brokenExercise(`${check.script} crashed with status ${result.exitCode}. ${said}`.trim());
}
