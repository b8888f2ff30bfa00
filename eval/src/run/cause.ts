import { assessRun, type Step } from "@shellyard/agent";
import type { Cause } from "../results/result.ts";
import type { Session } from "./session.ts";

const ASKS_FOR_MORE =
  /\?\s*$|\bplease (?:provide|specify|clarify|supply)\b|\bI did not understand\b/i;

/** The likeliest reason why an attempt failed, by fixed rules over its last turn. */
export function causeOfFailure(session: Session): Cause {
  const { turnId, outcome } = session.all("turn.ended").at(-1) ?? {};
  if (outcome === "out-of-steps") return "out-of-rounds";
  if (outcome === "failed") return "protocol";

  const steps = session
    .all("command.finished")
    .filter((finished) => finished.actor === "tutor" && finished.turnId === turnId)
    .map(
      ({ command, cwd, exitCode, output }): Step => ({
        tool: "run_command",
        status: "ran",
        command,
        cwd,
        exitCode,
        output,
      }),
    );
  if (steps.length === 0 && ASKS_FOR_MORE.test(session.reply)) return "unclear-task";
  if (steps.at(-1)?.exitCode) return "execution";
  const goal = session.all("student.message").at(-1)?.text ?? "";
  const { signals, heldBack } = assessRun(goal, steps, session.reply);
  if (signals.includes("protocol-fault")) return "protocol";
  // What is left ran cleanly and was reported truly, but was the wrong thing to run.
  return heldBack || signals.includes("ungrounded-answer") ? "ungrounded-answer" : "planning";
}
