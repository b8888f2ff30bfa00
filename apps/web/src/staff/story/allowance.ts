import type { EventData, Sequel } from "@shellyard/protocol";

const ANSWERS = {
  waiting: "Not run yet: it waits for the student's answer.",
  declined: "Not run: the student declined it.",
  expired: "Not run: the student did not answer in time.",
  cancelled: "Not run: it was stopped before the student answered.",
};

/** Who allowed a command of the tutor's, or why it did not run, in a sentence. */
export function whoAllowed(
  { decision, rule }: Pick<EventData<"policy.decision">, "decision" | "rule">,
  { approval, suggested, result }: Pick<Sequel, "approval" | "suggested" | "result">,
): string {
  if (decision === "refuse") return `Not run: the guardrails refused it (rule: ${rule}).`;
  if (suggested) return "Not run by the tutor: it was left for the student to run.";
  if (approval && approval !== "approved") return ANSWERS[approval];
  if (decision === "ask" && !approval) return "Not run: the student was not asked.";
  const allowed = approval
    ? `Approved by the student, when the guardrails asked (rule: ${rule}).`
    : `Allowed by the guardrails without asking (rule: ${rule}).`;
  return result ? allowed : `${allowed} No result is recorded for this decision.`;
}
