import {
  type GradebookRow,
  type GradedAssignment,
  type GradeView,
  showMark,
} from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useId, useState } from "react";
import { Link } from "wouter";
import { courseApi } from "../../shared/api/client.ts";
import { queries } from "../../shared/api/queries.ts";
import { Button } from "../../shared/ui/button.tsx";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { ErrorMessage } from "../../shared/ui/feedback.tsx";
import { Field } from "../../shared/ui/field.tsx";
import { plural } from "../../shared/ui/format.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";

/** One student's mark for one exercise. */
export interface Cell {
  student: GradebookRow;
  assignment: GradedAssignment;
  exercise: GradedAssignment["exercises"][number];
  grade: GradeView;
}

const readPercent = (text: string): number | null => (text === "" ? null : Number(text) / 100);

export function GradeDialog(props: Cell & { onClose(): void }): ReactNode {
  const { student, assignment, exercise, grade, onClose } = props;
  const { id } = useCourse();
  const form = useId();
  // Only what was edited is sent, so that a colleague's change to the other field stands.
  const [percent, setPercent] = useState<string>();
  const [comment, setComment] = useState<string>();
  const save = useMutation({
    async mutationFn() {
      const subject = {
        student: student.login,
        assignmentId: assignment.id,
        exercise: exercise.slug,
      };
      const override = percent === undefined ? undefined : readPercent(percent);
      await courseApi.grades.$put({ param: { id }, json: { ...subject, override, comment } });
      await queries.invalidateQueries({ queryKey: ["grades"] });
    },
    onSuccess: onClose,
  });

  const filter = new URLSearchParams({
    tab: "attempts",
    student: student.login,
    exercise: exercise.slug,
  });
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" form={form} variant="primary" busy={save.isPending}>
        Save
      </Button>
    </>
  );
  return (
    <Dialog title={`${student.name}: ${exercise.title}`} onClose={onClose} actions={actions}>
      <p className="muted">
        {grade.checks === null ? (
          "No attempt yet."
        ) : (
          <>
            Earned {showMark(grade.earned ?? grade.checks)}
            {grade.late && ", late,"} in{" "}
            <Link href={`/courses/${id}/assignments/${assignment.id}?${filter}`}>
              {plural(grade.attempts, "attempt")}
            </Link>
            .
            {grade.hand !== null &&
              ` The checks gave ${showMark(grade.checks)}, and staff ${showMark(grade.hand)}.`}
            {grade.awaitsHand && " That is before its hand mark."}
          </>
        )}
      </p>
      <form
        id={form}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate();
        }}
      >
        <Field
          label="Override (%)"
          hint="It stands, whatever is earned later. Empty is no override."
        >
          {(control) => (
            <input
              {...control}
              data-default
              type="number"
              min={0}
              max={100}
              step="any"
              value={
                percent ??
                (grade.override === null ? "" : Number((grade.override * 100).toFixed(4)))
              }
              onChange={(event) => setPercent(event.target.value)}
            />
          )}
        </Field>
        <Field label="Comment" hint="The student sees it, and the mark.">
          {(control) => (
            <textarea
              {...control}
              rows={3}
              value={comment ?? grade.comment}
              onChange={(event) => setComment(event.target.value)}
            />
          )}
        </Field>
      </form>
      <ErrorMessage error={save.error} />
    </Dialog>
  );
}
