import type { AuditItem } from "@shellyard/protocol";

type OutcomeFields = Pick<AuditItem, "decision" | "approval" | "outcome" | "undone">;

/** What came of a row of the audit, in a few words. */
export function describeOutcome({ decision, approval, outcome, undone }: OutcomeFields): string {
  const steps = [approval, outcome, undone && "undone"].filter(Boolean).join(", ");
  const otherwise = decision && (decision === "refuse" ? "not run" : "no result yet");
  const words = steps || otherwise || "";
  return words.charAt(0).toUpperCase() + words.slice(1);
}
