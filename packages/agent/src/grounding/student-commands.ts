import { clip } from "../prompting/tokens.ts";
import type { PastCommand, Situation } from "../proposer.ts";
import { asksWhatWentWrong } from "../request/intent.ts";
import { diagnose } from "./diagnose.ts";

const MOST_STUDENT_COMMANDS = 5;

/** The student's latest commands, with the output of the last and of those that failed. */
export function describeStudentCommands(recent: readonly PastCommand[]): string {
  const own = recent.filter(({ actor }) => actor === "student").slice(-MOST_STUDENT_COMMANDS);
  const lines = own.flatMap(({ command, exitCode, output }, index) => [
    `$ ${clip(command, 60)}`,
    exitCode !== 0 || index === own.length - 1 ? clip(output.trim(), 80) : "",
    exitCode === 0 ? "" : `(exit code ${exitCode ?? "unknown"})`,
  ]);
  return lines.filter(Boolean).join("\n");
}

/** Why the student's last command failed, if that is what they ask and the files can tell. */
export async function diagnosisFor({
  request,
  recentCommands,
  sandbox,
}: Situation): Promise<string | undefined> {
  const last = recentCommands.at(-1);
  const isAsked = last?.actor === "student" && asksWhatWentWrong(request);
  return isAsked ? diagnose(last, sandbox.files) : undefined;
}
