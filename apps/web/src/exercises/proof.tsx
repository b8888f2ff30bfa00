import type { ExerciseSummary } from "@shellyard/protocol";
import { CircleAlert, CircleCheck, Hourglass, PencilLine } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "../ui/badge.tsx";
import { Callout } from "../ui/feedback.tsx";

const STATES = {
  starter: { tone: "neutral", icon: PencilLine, word: "Not written" },
  verifying: { tone: "accent", icon: Hourglass, word: "Verifying" },
  proven: { tone: "run", icon: CircleCheck, word: "Proven" },
  failed: { tone: "refuse", icon: CircleAlert, word: "Failed" },
} as const;

function stateOf({ starter, state }: ExerciseSummary): keyof typeof STATES {
  return starter ? "starter" : state;
}

export function ProofBadge(exercise: ExerciseSummary): ReactNode {
  const { word, ...look } = STATES[stateOf(exercise)];
  return <Badge {...look}>{word}</Badge>;
}

interface ProofProps {
  exercise: ExerciseSummary;
  /** The files on screen are not the saved ones, so nothing is known of them. */
  edited: boolean;
  action: ReactNode;
}

/** How the files on screen fared in verification, and what that means for students. */
export function Proof({ exercise, edited, action }: ProofProps): ReactNode {
  const { problems, assignable } = exercise;
  const state = stateOf(exercise);
  const words = {
    starter:
      "This is only an example. Write your exercise over it and save, to be able to assign it.",
    verifying: "Verifying…",
    proven:
      "Proven. For three seeds it sets up, any question can be answered, and any checks pass the solution and fail the start and each wrong solution.",
    failed: assignable
      ? "Verification failed. Students still get the newest version that has passed."
      : "Verification failed, so it cannot be assigned yet.",
  };
  return (
    <Callout tone={edited ? "ask" : STATES[state].tone} role="status" action={action}>
      {edited ? "These changes are not saved, and so not verified." : words[state]}
      {/* They stay while the author mends them. */}
      {state === "failed" && <pre className="exercise-faults">{problems.join("\n")}</pre>}
    </Callout>
  );
}
