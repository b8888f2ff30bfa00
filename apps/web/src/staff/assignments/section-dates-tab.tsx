import type { AssignmentChange, SectionView } from "@shellyard/protocol";
import type { ReactNode } from "react";
import { clockTime, courseTime } from "../../shared/assignments/course-time.ts";
import type { TabProps } from "../../shared/assignments/queries.ts";
import { Field } from "../../shared/ui/field.tsx";
import { Section } from "../../shared/ui/page.tsx";
import { SaveForm } from "../../shared/ui/save-form.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { useCheckedSave } from "./terms-tab.tsx";

type Times = NonNullable<AssignmentChange["sectionTimes"]>[number];

/** Each section's own opening and due times. */
export function SectionDatesTab({
  assignment,
  param,
  sections,
}: TabProps & { sections: SectionView[] }): ReactNode {
  const { role, timeZone } = useCourse();
  const { save, question } = useCheckedSave(param);
  const onClock = (at: string | null = null): string | null => at && clockTime(at, timeZone);
  const sectionTimes = sections.map(({ id: sectionId }): Times => {
    const own = assignment.sectionTimes.find((times) => times.sectionId === sectionId);
    return { sectionId, opensAt: onClock(own?.opensAt), dueAt: onClock(own?.dueAt) };
  });
  const { opensAt, dueAt } = assignment;
  return (
    <div className="stack">
      <p className="muted">
        An empty time is the class's:{" "}
        {opensAt ? `it opens ${courseTime(opensAt, timeZone)}` : "it is a draft"}, and is{" "}
        {dueAt ? `due ${courseTime(dueAt, timeZone)}` : "never due"}. A student in several sections
        with dates has the earliest opening and the latest due time.
      </p>
      <SaveForm
        name="section-dates"
        saved={{ sectionTimes }}
        onSave={save}
        readOnly={role !== "instructor"}
      >
        {(value, change) =>
          value.sectionTimes.map((own, at) => {
            const time = (field: "opensAt" | "dueAt", label: string): ReactNode => (
              <Field label={`${label} (${timeZone})`}>
                {(control) => (
                  <input
                    {...control}
                    type="datetime-local"
                    value={own[field] ?? ""}
                    onChange={({ target }) =>
                      change({
                        sectionTimes: value.sectionTimes.with(at, {
                          ...own,
                          [field]: target.value || null,
                        }),
                      })
                    }
                  />
                )}
              </Field>
            );
            const title = sections.find(({ id }) => id === own.sectionId)?.name ?? "";
            return (
              <Section key={own.sectionId} title={title}>
                <div className="assignment-fields">
                  {time("opensAt", "Opens")}
                  {time("dueAt", "Due")}
                </div>
              </Section>
            );
          })
        }
      </SaveForm>
      {question}
    </div>
  );
}
