import type { SkillsView } from "@shellyard/protocol";
import { Repeat } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { exerciseHref } from "../../shared/assignments/queries.ts";
import { Button } from "../../shared/ui/button.tsx";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { ErrorMessage } from "../../shared/ui/feedback.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { useFreshVariant } from "./queries.ts";

interface PractiseProps {
  exercise: string;
  title: string;
  skills: SkillsView;
  small?: boolean;
  variant?: "primary" | "plain";
}

/** Starts a fresh variant, or returns to one that is unfinished. It shows only where it would work. */
export function PractiseButton({ exercise, title, skills, ...look }: PractiseProps): ReactNode {
  const courseId = useCourse().id;
  const [, navigate] = useLocation();
  const open = (): void => navigate(exerciseHref(courseId, exercise));
  const start = useFreshVariant(exercise, open);
  if (!skills.practisable.includes(exercise)) return null;
  const isUnfinished = skills.unfinished.includes(exercise);
  const verb = isUnfinished ? "Resume" : "Practise";
  return (
    <>
      <Button
        {...look}
        icon={Repeat}
        aria-label={`${verb} ${title}`}
        busy={start.isPending}
        onClick={isUnfinished ? open : () => start.mutate()}
      >
        {verb}
      </Button>
      {start.error && (
        <Dialog title="Practice did not start" onClose={start.reset}>
          <ErrorMessage error={start.error} />
        </Dialog>
      )}
    </>
  );
}
