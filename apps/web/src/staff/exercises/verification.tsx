import { type ExerciseSummary, plural } from "@shellyard/protocol";
import { CircleAlert, CircleCheck, Hourglass, PencilLine } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "../../shared/ui/badge.tsx";
import { Callout } from "../../shared/ui/feedback.tsx";

const STATES = {
  starter: { tone: "neutral", icon: PencilLine, word: "Not written" },
  verifying: { tone: "accent", icon: Hourglass, word: "Verifying" },
  proven: { tone: "run", icon: CircleCheck, word: "Proven" },
  failed: { tone: "refuse", icon: CircleAlert, word: "Failed" },
} as const;

function stateOf({ starter, state }: ExerciseSummary): keyof typeof STATES {
  return starter ? "starter" : state;
}

function showProgress(progress: number): string {
  return `${Math.round(progress * 100)}%`;
}

/** The progress of verifying some exercises. It is hidden once all are done. */
export function VerifyingProgress({ exercises }: { exercises: ExerciseSummary[] }): ReactNode {
  const waiting = exercises.filter(({ state }) => state === "verifying");
  if (waiting.length === 0) return null;
  const done = exercises.length - waiting.length;
  const begun = waiting.reduce((sum, { progress }) => sum + (progress ?? 0), 0);
  return (
    <p className="row verifying-progress">
      <progress
        className="fill"
        aria-label="Verifying"
        max={exercises.length}
        value={done + begun}
      />
      <span className="muted small">
        {done} of {exercises.length} verified
      </span>
    </p>
  );
}

export function VerificationBadge(exercise: ExerciseSummary): ReactNode {
  const { word, ...look } = STATES[stateOf(exercise)];
  const { progress, warnings } = exercise;
  return (
    <span className="row">
      <Badge {...look}>{progress ? `${word} ${showProgress(progress)}` : word}</Badge>
      {stateOf(exercise) === "proven" && warnings.length > 0 && (
        <Badge tone="ask">{plural(warnings.length, "shortcut")}</Badge>
      )}
    </span>
  );
}

interface VerificationProps {
  exercise: ExerciseSummary;
  /** The files on screen are not the saved ones, so nothing is known of them. */
  edited: boolean;
  action: ReactNode;
}

/** How the files on screen fared in verification, and what that means for students. */
export function Verification({ exercise, edited, action }: VerificationProps): ReactNode {
  const { problems, warnings, progress, assignable } = exercise;
  const state = stateOf(exercise);
  const words = {
    starter:
      "This is only an example. Write your exercise over it and save, to be able to assign it.",
    verifying: progress ? `Verifying… ${showProgress(progress)}` : "Verifying…",
    proven:
      "Proven. For three seeds it sets up, any question can be answered, and any checks pass the solution and fail the start and each wrong solution.",
    failed: assignable
      ? "Verification failed. Students still get the newest version that has passed."
      : "Verification failed, so it cannot be assigned yet.",
  };
  return (
    <Callout tone={edited ? "ask" : STATES[state].tone} role="status" action={action}>
      {edited ? "These changes are not saved, and so not verified." : words[state]}
      {/* The problems stay in view while the author edits the files. */}
      {state === "failed" && <pre className="exercise-faults">{problems.join("\n")}</pre>}
      {state === "proven" &&
        warnings.map((warning) => (
          <p key={warning} className="exercise-faults">
            <Badge tone="ask">Shortcut</Badge> {warning}
          </p>
        ))}
    </Callout>
  );
}
