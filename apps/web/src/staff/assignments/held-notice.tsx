import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import {
  assignmentApi,
  refreshAssignments,
  type TabProps,
} from "../../shared/assignments/queries.ts";
import { Button } from "../../shared/ui/button.tsx";
import { ConfirmDialog } from "../../shared/ui/dialog.tsx";
import { Callout } from "../../shared/ui/feedback.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";

/** Says that results are held, and lets an instructor release them. */
export function HeldNotice({ assignment, param }: TabProps): ReactNode {
  const { role } = useCourse();
  const [asking, ask] = useState(false);
  const release = useMutation({
    mutationFn: () => assignmentApi.$patch({ param, json: { resultsHeld: false } }),
    onSuccess: () => refreshAssignments().then(() => ask(false)),
  });
  if (!assignment.resultsHeld) return null;
  const action = role === "instructor" && (
    <Button small onClick={() => ask(true)}>
      Release results…
    </Button>
  );
  return (
    <>
      <Callout tone="accent" action={action}>
        Results are held. Students see no score, mark or feedback.
      </Callout>
      {asking && (
        <ConfirmDialog
          title="Release the results?"
          confirm="Release"
          action={release}
          onConfirm={() => release.mutate()}
          onClose={() => ask(false)}
        >
          <p>Every student will see theirs at once, including any who are still at work.</p>
        </ConfirmDialog>
      )}
    </>
  );
}
