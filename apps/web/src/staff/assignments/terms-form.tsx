import { type AssignmentChange, isTimed, MODES, WARM_UP_MINUTES } from "@shellyard/protocol";
import type { ReactNode } from "react";
import { clockTime } from "../../shared/assignments/course-time.ts";
import { lateRule } from "../../shared/assignments/wording.ts";
import { Choice } from "../../shared/ui/choice.tsx";
import { Field } from "../../shared/ui/field.tsx";
import { Section } from "../../shared/ui/page.tsx";
import { SaveForm } from "../../shared/ui/save-form.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { ExamSection } from "./exam-section.tsx";
import { ExercisePicker } from "./exercise-picker.tsx";
import "../../shared/assignments/assignments.css";

type Terms = Required<Omit<AssignmentChange, "sectionTimes">>;

interface TermsFormProps {
  saved: Omit<Terms, "exercises"> & { exercises: { slug: string }[] };
  onSave(edits: AssignmentChange): Promise<unknown>;
}

interface PartProps {
  value: Terms;
  onChange(part: AssignmentChange): void;
}

const AS_EACH_SAYS = {
  value: "each",
  label: "As each exercise says",
  summary: "Hints only, unless an exercise is written for more.",
} as const;

export function TermsForm({ saved, onSave }: TermsFormProps): ReactNode {
  const { role, timeZone } = useCourse();
  const { title, latePercent, lateDays, tutorMode } = saved;
  const { minutes, exam, maxAttempts, accessCode, draw, resultsHeld } = saved;
  const terms: Terms = {
    minutes,
    exam,
    maxAttempts,
    accessCode,
    draw,
    resultsHeld,
    title,
    latePercent,
    lateDays,
    tutorMode,
    opensAt: saved.opensAt && clockTime(saved.opensAt, timeZone),
    dueAt: saved.dueAt && clockTime(saved.dueAt, timeZone),
    exercises: saved.exercises.map(({ slug }) => slug),
  };
  return (
    <SaveForm saved={terms} onSave={onSave} readOnly={role !== "instructor"}>
      {(value, change) => (
        <>
          <Section
            title="Exercises"
            summary="Each counts the same. Every student gets a variant of their own."
          >
            <Field label="Title">
              {(control) => (
                <input
                  {...control}
                  required
                  maxLength={200}
                  value={value.title}
                  onChange={({ target }) => change({ title: target.value })}
                />
              )}
            </Field>
            <ExercisePicker
              chosen={value.exercises}
              onChange={(exercises, name) =>
                change({ exercises, ...(name && !value.title && { title: name }) })
              }
            />
          </Section>
          <TimesSection value={value} onChange={change} />
          <ExamSection value={value} onChange={change} />
          <Section
            title="The tutor"
            summary="The most that it may do here. The course's own limit still holds."
          >
            <Choice
              label="The tutor's mode"
              look="cards"
              options={[AS_EACH_SAYS, ...MODES.toReversed()]}
              value={value.tutorMode ?? "each"}
              onChange={(mode) => change({ tutorMode: mode === "each" ? null : mode })}
            />
          </Section>
        </>
      )}
    </SaveForm>
  );
}

function TimesSection({ value, onChange }: PartProps): ReactNode {
  const { timeZone } = useCourse();
  const time = (field: "opensAt" | "dueAt", label: string, hint: string): ReactNode => (
    <Field label={label} hint={hint}>
      {(control) => (
        <input
          {...control}
          type="datetime-local"
          value={value[field] ?? ""}
          onChange={({ target }) => onChange({ [field]: target.value || null })}
        />
      )}
    </Field>
  );
  return (
    <Section
      title="Times"
      summary={`By the course's clock: ${timeZone}. A change applies to past attempts too.`}
    >
      <div className="assignment-fields">
        {time(
          "opensAt",
          "Opens",
          `Empty makes a draft, hidden from students. Sandboxes for the class start ${WARM_UP_MINUTES} minutes before.`,
        )}
        {time(
          "dueAt",
          "Due",
          "That minute is still on time, and then work is collected. Empty is never.",
        )}
      </div>
      {value.dueAt && isTimed(value) && (
        <p className="muted">Every clock stops at the due time, and no late work is taken.</p>
      )}
      {value.dueAt && !isTimed(value) && (
        <>
          <div className="assignment-fields">
            <Field label="Penalty a day (%)" hint="Part of a day counts as a whole one.">
              {(control) => (
                <input
                  {...control}
                  type="number"
                  min={0}
                  max={100}
                  placeholder="0"
                  value={value.latePercent || ""}
                  onChange={({ target }) => onChange({ latePercent: Number(target.value) })}
                />
              )}
            </Field>
            <Field label="Late days allowed" hint="Empty is no limit.">
              {(control) => (
                <input
                  {...control}
                  type="number"
                  min={0}
                  max={365}
                  value={value.lateDays ?? ""}
                  onChange={({ target }) =>
                    onChange({ lateDays: target.value ? Number(target.value) : null })
                  }
                />
              )}
            </Field>
          </div>
          <p className="muted">{lateRule(value)}</p>
        </>
      )}
    </Section>
  );
}
