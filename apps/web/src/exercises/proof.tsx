import type { ExerciseSummary } from "@shellyard/protocol";
import { CircleAlert, CircleCheck, Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "../ui/badge.tsx";
import { Callout } from "../ui/feedback.tsx";

const STATES = {
  verifying: { tone: "accent", icon: Hourglass, word: "Verifying" },
  proven: { tone: "run", icon: CircleCheck, word: "Proven" },
  failed: { tone: "refuse", icon: CircleAlert, word: "Failed" },
} as const;

export function ProofBadge({ state }: ExerciseSummary): ReactNode {
  const { word, ...look } = STATES[state];
  return <Badge {...look}>{word}</Badge>;
}

/** How the newest version fared in verification, and what that means for students. */
export function Proof({
  exercise,
  action,
}: {
  exercise: ExerciseSummary;
  action: ReactNode;
}): ReactNode {
  const { state, problems, assignable } = exercise;
  const words = {
    verifying: "Verifying…",
    proven:
      "Proven. For three seeds the start fails, the solution passes and each wrong solution fails.",
    failed: assignable
      ? "Verification failed. Students still get the newest version that has passed."
      : "Verification failed, so it cannot be assigned yet.",
  };
  return (
    <Callout tone={STATES[state].tone} role="status" action={state !== "verifying" && action}>
      {words[state]}
      {state === "failed" && <pre className="exercise-faults">{problems.join("\n")}</pre>}
    </Callout>
  );
}
