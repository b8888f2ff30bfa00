import type { Exercise } from "../format/exercise/exercise.ts";
import { EXERCISE_LIMITS } from "../format/files/limits.ts";
import { render, renderShown, type Values } from "../format/schema/template.ts";
import type { LoadSandbox } from "../sandboxes/reusable-sandbox.ts";
import { brokenExercise } from "../shared/errors.ts";
import { absolutePath, type Tree } from "../shared/tree.ts";
import { quote } from "../shell/script.ts";
import type { Dataset } from "./setup.ts";

const COMMAND_SECONDS = 10;

/** Runs the command of each `prints` question on its own copy of some files, for its key. */
export async function printedOn(
  loadSandbox: LoadSandbox,
  { questions, directory }: Exercise,
  { snapshot, values, boots }: Pick<Dataset, "values" | "boots"> & { snapshot: Tree },
): Promise<Values> {
  const printed = new Map<string, string>();
  for (const question of questions) {
    if (!("prints" in question)) continue;
    const sandbox = await loadSandbox(snapshot, boots);
    const { output, timedOut, truncated } = await sandbox.run({
      command: `bash -c ${quote(renderShown(question.prints, values))}`,
      cwd: absolutePath(render(directory, values)),
      timeoutMs: COMMAND_SECONDS * 1000,
      maxOutputBytes: EXERCISE_LIMITS.answerChars,
    });
    const subject = `The command of the question "${question.id}"`;
    if (timedOut) throw brokenExercise(`${subject} ran for more than ${COMMAND_SECONDS} s.`);
    if (truncated) throw brokenExercise(`${subject} prints more than an answer may hold.`);
    // A shell at a terminal names no line in its messages.
    printed.set(question.id, output.replace(/^bash: line \d+: /gm, "bash: "));
  }
  return printed;
}
