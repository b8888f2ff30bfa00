import { useMutation } from "@tanstack/react-query";
import { BookOpen, CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { sessionApi } from "../../../shared/api/client.ts";
import { refreshAssignments } from "../../../shared/assignments/queries.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { ErrorMessage } from "../../../shared/ui/feedback.tsx";
import { useLab } from "../session/lab-context.ts";
import { refreshExercise } from "../session/use-exercise.ts";
import { NextStep } from "./assignment-steps.tsx";

/** The end of a reading, which has nothing to check. */
export function ReadForm({ read }: { read: boolean }): ReactNode {
  const { id, courseId, assignmentId } = useLab().session;
  const toggle = useMutation({
    mutationFn: () => sessionApi.progress.$put({ param: { id }, json: { read: !read } }),
    onSuccess: () => Promise.all([refreshExercise(id), refreshAssignments()]),
  });
  return (
    <div className="task-check">
      <ErrorMessage error={toggle.error} />
      <div className="row">
        <Button
          icon={read ? CircleCheck : BookOpen}
          busy={toggle.isPending}
          onClick={() => toggle.mutate()}
        >
          {read ? "Mark as unread" : "Mark as read"}
        </Button>
        {read && assignmentId && <NextStep param={{ id: courseId, assignmentId }} />}
      </div>
    </div>
  );
}
