import type { ExerciseView } from "@shellyard/protocol";
import { Shuffle } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../../shared/ui/button.tsx";
import { ConfirmDialog } from "../../../shared/ui/dialog.tsx";
import { ErrorMessage } from "../../../shared/ui/feedback.tsx";
import { useCourse } from "../../../shared/viewer/viewer.ts";
import { useInExam } from "../../exams/in-exam.ts";
import { PractiseButton } from "../../practice/practise-button.tsx";
import { useFreshVariant, useSkills } from "../../practice/queries.ts";
import { useLab } from "../session/lab-context.ts";
import { useIsPractice } from "../session/use-exercise.ts";

/** The button beside Check that starts practice or, during practice, a new variant. */
export function PracticeActions({ exercise }: { exercise: ExerciseView }): ReactNode {
  const { role } = useCourse();
  const inExam = useInExam();
  if (useIsPractice()) return <NewVariant {...exercise} />;
  const mayHavePassed = role === "student" && !inExam && exercise.attempts > 0;
  return mayHavePassed && exercise.kind === "task" && <PracticeOffer {...exercise} />;
}

function PracticeOffer({ slug, title }: ExerciseView): ReactNode {
  const { data: skills } = useSkills();
  return skills && <PractiseButton exercise={slug} title={title} skills={skills} />;
}

function NewVariant({ slug, result }: ExerciseView): ReactNode {
  const [asking, setAsking] = useState(false);
  const start = useFreshVariant(slug, useLab().reopen);
  return (
    <>
      <Button
        icon={Shuffle}
        variant={result?.passed ? "primary" : "plain"}
        busy={start.isPending}
        onClick={() => (result?.passed ? start.mutate() : setAsking(true))}
      >
        New variant
      </Button>
      {asking ? (
        <ConfirmDialog
          title="Leave this variant unsolved?"
          confirm="New variant"
          action={start}
          onConfirm={() => start.mutate()}
          onClose={() => setAsking(false)}
        >
          <p>Its files and your changes to them are lost. Your marked work stays as it is.</p>
        </ConfirmDialog>
      ) : (
        <ErrorMessage error={start.error} />
      )}
    </>
  );
}
