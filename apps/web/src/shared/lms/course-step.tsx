import { type ReactNode, useState } from "react";
import { SignInLayout } from "../sign-in/sign-in-layout.tsx";
import { ActionForm } from "../ui/action-form.tsx";
import { Choice } from "../ui/choice.tsx";
import { Callout } from "../ui/feedback.tsx";
import { Field } from "../ui/field.tsx";
import type { StepProps } from "./step.ts";

const WAYS = [
  { value: "new-course", label: "A new course", summary: "It has no assignments yet." },
  {
    value: "copy-course",
    label: "A copy of a course of mine",
    summary: "Its assignments become drafts. Copied links open them.",
  },
  {
    value: "link-course",
    label: "A course of mine",
    summary: "These students join it, as another section would.",
  },
] as const;

/** An instructor's first launch from a course in the LMS. */
export function CourseStep(props: StepProps<"course">): ReactNode {
  const { title, courses, copyOf, isForeignCopy, onAnswer } = props;
  const [kind, setKind] = useState<(typeof WAYS)[number]["value"]>(
    copyOf ? "copy-course" : "new-course",
  );
  const submit = (field: (name: string) => string): Promise<void> =>
    onAnswer(
      kind === "new-course"
        ? { kind, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone }
        : { kind, courseId: field("course") },
    );
  const original = courses.find(({ id }) => id === copyOf);
  return (
    <SignInLayout title={`Set up ${title}`} summary="Which course in Shellyard is it to open?">
      {original && <Callout>It was copied from the course that opens {original.title}.</Callout>}
      {isForeignCopy && (
        <Callout tone="ask">
          It was copied from a course that you do not teach here. To keep its links, ask that
          course's instructor to add you, and open this again.
        </Callout>
      )}
      <ActionForm submit="Set up the course" onSubmit={submit}>
        <Choice
          label="Course to open"
          look="cards"
          options={courses.length > 0 ? WAYS : WAYS.slice(0, 1)}
          value={kind}
          onChange={(way) => setKind(way)}
        />
        {kind !== "new-course" && (
          <Field label="Course">
            {(control) => (
              <select {...control} name="course" defaultValue={copyOf ?? undefined}>
                {courses.map(({ id, title }) => (
                  <option key={id} value={id}>
                    {title}
                  </option>
                ))}
              </select>
            )}
          </Field>
        )}
      </ActionForm>
    </SignInLayout>
  );
}
