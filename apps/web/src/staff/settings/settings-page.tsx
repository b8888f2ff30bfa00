import { type CourseSettings, MODES } from "@shellyard/protocol";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { courseApi } from "../../shared/api/client.ts";
import { Choice } from "../../shared/ui/choice.tsx";
import { Callout } from "../../shared/ui/feedback.tsx";
import { Checkbox, Field } from "../../shared/ui/field.tsx";
import { Page, Section } from "../../shared/ui/page.tsx";
import { SaveForm } from "../../shared/ui/save-form.tsx";
import { refreshMe } from "../../shared/viewer/me.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";

const TIME_ZONES = ["UTC", ...Intl.supportedValuesOf("timeZone")];

export default function SettingsPage(): ReactNode {
  const { id, role, archived: _archived, ...saved } = useCourse();
  const save = async (json: Partial<CourseSettings>): Promise<void> => {
    await courseApi.$patch({ param: { id }, json });
    await refreshMe();
  };
  const readOnly = role !== "instructor";
  return (
    <Page
      narrow
      title="Settings"
      summary="The course's name, and how much help its students get."
      actions={
        !readOnly && (
          <Link className="button" href="/courses">
            Copy or archive
          </Link>
        )
      }
    >
      {readOnly && <Callout>Only an instructor can change these.</Callout>}
      <SaveForm<CourseSettings> saved={saved} onSave={save} readOnly={readOnly}>
        {(value, change) => (
          <>
            <Section title="Course">
              <Field label="Title">
                {(control) => (
                  <input
                    {...control}
                    required
                    value={value.title}
                    onChange={({ target }) => change({ title: target.value })}
                  />
                )}
              </Field>
              <Field
                label="Time zone"
                hint="Due times go by it, and the daily quota starts again at its midnight."
              >
                {(control) => (
                  <select
                    {...control}
                    value={value.timeZone}
                    onChange={({ target }) => change({ timeZone: target.value })}
                  >
                    {[...new Set([saved.timeZone, ...TIME_ZONES])].map((zone) => (
                      <option key={zone}>{zone}</option>
                    ))}
                  </select>
                )}
              </Field>
            </Section>
            <Section
              title="Tutor"
              summary="The most that the tutor may do. A student can always choose less."
            >
              <Choice
                label="Tutor mode"
                look="cards"
                options={MODES}
                value={value.tutorMode}
                onChange={(tutorMode) => change({ tutorMode })}
              />
              <Checkbox
                checked={value.hintsWhileOpen}
                onChange={(hintsWhileOpen) => change({ hintsWhileOpen })}
              >
                Hold free practice to hints while an assignment is open
              </Checkbox>
              <Checkbox
                checked={value.tutorPaused}
                onChange={(tutorPaused) => change({ tutorPaused })}
              >
                Pause the tutor for everyone
              </Checkbox>
            </Section>
            <Section title="Quota" summary="Past the quota, the built-in tutor answers.">
              <Field label="Messages a day for each student" hint="Leave it empty for no limit.">
                {(control) => (
                  <input
                    {...control}
                    type="number"
                    min={0}
                    placeholder="No limit"
                    value={value.dailyMessages ?? ""}
                    onChange={({ target }) =>
                      change({ dailyMessages: target.value ? target.valueAsNumber : null })
                    }
                  />
                )}
              </Field>
            </Section>
          </>
        )}
      </SaveForm>
    </Page>
  );
}
