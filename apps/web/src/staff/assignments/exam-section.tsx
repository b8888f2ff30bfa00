import { type AssignmentChange, LIMITS } from "@shellyard/protocol";
import type { ReactNode } from "react";
import { Checkbox, Field } from "../../shared/ui/field.tsx";
import { Section } from "../../shared/ui/page.tsx";

/** The terms of an assignment that is no exam and has no limits. */
export const NO_LIMITS = {
  minutes: null,
  exam: false,
  maxAttempts: null,
  accessCode: null,
  draw: null,
  resultsHeld: false,
};

interface ExamSectionProps {
  value: Required<Omit<AssignmentChange, "sectionTimes">>;
  onChange(part: AssignmentChange): void;
}

export function ExamSection({ value, onChange }: ExamSectionProps): ReactNode {
  const count = (
    field: "minutes" | "maxAttempts" | "draw",
    label: string,
    hint: string,
    max: number,
  ) => (
    <Field label={label} hint={hint}>
      {(control) => (
        <input
          {...control}
          type="number"
          min={1}
          max={max}
          value={value[field] ?? ""}
          onChange={({ target }) =>
            onChange({ [field]: target.value ? Number(target.value) : null })
          }
        />
      )}
    </Field>
  );
  return (
    <Section
      title="Exam and limits"
      summary="Each works alone too. Leave empty what you do not need."
    >
      <Checkbox checked={value.exam} onChange={(exam) => onChange({ exam })}>
        Exam: shut the tutor, hints and the rest of the lab to a student while they sit it
      </Checkbox>
      <Checkbox checked={value.resultsHeld} onChange={(resultsHeld) => onChange({ resultsHeld })}>
        Hold results: students see no score or feedback until you release them
      </Checkbox>
      <div className="assignment-fields">
        {count(
          "minutes",
          "Time limit (minutes)",
          "From each student's own start.",
          LIMITS.examMinutes,
        )}
        {count("maxAttempts", "Attempts allowed", "At each exercise.", LIMITS.exerciseAttempts)}
      </div>
      <div className="assignment-fields">
        <Field label="Access code" hint="Students type it to start.">
          {(control) => (
            <input
              {...control}
              autoComplete="off"
              maxLength={LIMITS.accessCodeChars}
              value={value.accessCode ?? ""}
              onChange={({ target }) => onChange({ accessCode: target.value || null })}
            />
          )}
        </Field>
        {count(
          "draw",
          "Exercises to draw",
          "Each student gets this many, at random.",
          Math.max(1, value.exercises.length),
        )}
      </div>
    </Section>
  );
}
