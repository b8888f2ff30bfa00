import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { SignInLayout } from "../sign-in/sign-in-layout.tsx";
import { ActionForm } from "../ui/action-form.tsx";
import { Badge } from "../ui/badge.tsx";
import { Button } from "../ui/button.tsx";
import { ErrorMessage } from "../ui/feedback.tsx";
import type { StepProps } from "./step.ts";

export function PickStep(props: StepProps<"pick">): ReactNode {
  const { course, assignments, takesSeveral, onAnswer } = props;
  const [picked, setPicked] = useState<string[]>([]);
  const reload = useMutation({ mutationFn: () => onAnswer() });
  const linkCourse = useMutation({
    mutationFn: () => onAnswer({ kind: "pick", assignmentIds: [] }),
  });
  const toggle = (id: string, isOn: boolean): void => {
    const others = takesSeveral ? picked.filter((other) => other !== id) : [];
    setPicked(isOn ? [...others, id] : others);
  };
  const submit = async (): Promise<void> => {
    if (picked.length === 0) throw new Error("Pick an assignment first.");
    await onAnswer({ kind: "pick", assignmentIds: picked });
  };
  const footer = (
    <Button variant="quiet" small busy={reload.isPending} onClick={() => reload.mutate()}>
      Reload the list
    </Button>
  );
  const title = takesSeveral ? "Pick assignments" : "Pick an assignment";
  return (
    <SignInLayout title={title} summary={course.title} footer={footer}>
      {assignments.length === 0 ? (
        <p className="muted">
          This course has no assignments yet. Add a link to it, open that link to set some, and then
          pick them here.
        </p>
      ) : (
        <ActionForm submit="Add to the LMS" onSubmit={submit}>
          <fieldset className="lms-picks">
            <legend className="visually-hidden">Assignments</legend>
            {assignments.map(({ id, title, isDraft }) => (
              <label key={id} className="checkbox row">
                <input
                  type={takesSeveral ? "checkbox" : "radio"}
                  name="assignment"
                  checked={picked.includes(id)}
                  onChange={({ target }) => toggle(id, target.checked)}
                />
                <span className="fill">{title}</span>
                {isDraft && <Badge>Draft</Badge>}
              </label>
            ))}
          </fieldset>
        </ActionForm>
      )}
      <Button
        className="button lms-wide"
        busy={linkCourse.isPending}
        onClick={() => linkCourse.mutate()}
      >
        Add a link to the whole course
      </Button>
      <ErrorMessage error={reload.error ?? linkCourse.error} />
    </SignInLayout>
  );
}
