import { promptPath, relativePath } from "../files/paths.ts";
import type { Change, Step } from "../turn/trajectory.ts";
import { clip } from "./tokens.ts";

const MOST_NAMED = 8;
const CHANGE_WORDS: Record<Change["change"], string> = {
  created: "Created",
  modified: "Changed",
  deleted: "Removed",
};

/** What a model is told of a step. It begins `Error:` exactly when the step was stopped. */
export function describeStep(step: Omit<Step, "tool" | "command">, mostTokens: number): string {
  const output = clip(step.output.trimEnd(), mostTokens);
  if (step.status === "suggested") return output;
  if (step.status !== "ran") return `Error: ${output}`;

  const lines = Object.entries(CHANGE_WORDS).flatMap(([kind, word]) => {
    const paths = (step.changes ?? [])
      .filter(({ change }) => change === kind)
      .map(({ path }) => relativePath(step.cwd, path));
    const more = paths.length > MOST_NAMED ? ", and more" : "";
    return paths.length > 0 ? [`${word}: ${paths.slice(0, MOST_NAMED).join(", ")}${more}`] : [];
  });
  if (output) lines.unshift(`Output:\n${output}`);
  if (step.exitCode !== 0) lines.unshift(`Exit code ${step.exitCode ?? "unknown"}.`);
  if (step.movedTo) lines.push(`Now in: ${promptPath(step.movedTo)}`);
  return lines.join("\n") || (step.changes ? "No output, and no file changed." : "No output.");
}
