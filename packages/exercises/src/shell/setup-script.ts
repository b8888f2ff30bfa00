import { readFileSync } from "node:fs";
import type { Machine, RunRequest } from "@shellyard/sandbox";
import { type Exercise, scriptOf } from "../format/exercise/exercise.ts";
import { EXERCISE_LIMITS } from "../format/files/limits.ts";
import type { Values } from "../format/schema/template.ts";
import { brokenExercise } from "../shared/errors.ts";
import { assignments, complaint, newMark, sourced } from "./script.ts";

/** What a script recorded, such as its keys, in order. */
export type Records = readonly (readonly [name: string, value: string])[];

interface Setting {
  /** Any whole number. It decides what the script draws. */
  state: number;
  values: Values;
  /** Commands to run before the script, and after it. */
  before?: string;
  after?: string;
  request?: Pick<RunRequest, "user" | "keepBackground">;
}

const SETUP_SECONDS = EXERCISE_LIMITS.scriptSeconds;
const KEY_BYTES = 512 * 1024;
const GENERATOR_PERIOD = 2 ** 31 - 2;
const BLAME = '[[ ! -v BASH_SOURCE ]] || echo "$BASH_SOURCE: line $LINENO failed" >&2';
const LIBRARY = readFileSync(new URL("./setup.bash", import.meta.url), "utf8");

/** Runs one of an exercise's set-up scripts, which must succeed. */
export async function runSetupScript(
  machine: Machine,
  exercise: Exercise,
  file: string,
  { state, values, before = "", after = "", request }: Setting,
): Promise<Records> {
  const mark = newMark();
  const result = await machine.run({
    command: [
      `_state=${1 + (state % GENERATOR_PERIOD)} _mark='${mark}'`,
      LIBRARY,
      before,
      assignments(values),
      // Records are written to descriptor 3. The subshell stops the script's `cd` and `exit` from
      // affecting what follows.
      "exec 3>&1 >/dev/null; set -eEu",
      `(trap '${BLAME}' ERR; ${sourced(scriptOf(exercise, file))})`,
      after,
    ].join("\n"),
    splitOutput: true,
    timeoutMs: SETUP_SECONDS * 1000,
    maxOutputBytes: KEY_BYTES,
    ...request,
  });
  if (result.timedOut) throw brokenExercise(`${file} ran for more than ${SETUP_SECONDS} s.`);
  if (result.truncated) throw brokenExercise(`${file} printed more than ${KEY_BYTES / 1024} KiB.`);
  if (result.exitCode !== 0)
    throw brokenExercise(complaint(file, result.stderr) || `${file} failed.`);

  return result.output
    .split(mark)
    .slice(1)
    .map((record) => {
      const [name = ""] = record.split("=", 1);
      return [name, record.slice(name.length + 1)] as const;
    });
}
