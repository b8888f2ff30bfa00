import type { AssignmentChange } from "@shellyard/protocol";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { courseApi, read } from "../../shared/api/client.ts";
import { Page } from "../../shared/ui/page.tsx";
import { useUrlFilter } from "../../shared/ui/url-filter.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { NO_LIMITS } from "./exam-section.tsx";
import { TermsForm } from "./terms-form.tsx";

export default function NewAssignmentPage(): ReactNode {
  const { id } = useCourse();
  const [, navigate] = useLocation();
  const [slug] = useUrlFilter("exercise");
  const [now] = useState(() => new Date().toISOString());
  const exercises = slug ? [slug] : [];
  const create = async (terms: AssignmentChange): Promise<void> => {
    if ((terms.exercises ?? exercises).length === 0) throw new Error("Choose its exercises first.");
    await read(courseApi.assignments.$post({ param: { id }, json: { exercises, ...terms } }));
    navigate(`/courses/${id}/assignments`);
  };
  const blank = { title: "", dueAt: null, latePercent: 0, lateDays: null, tutorMode: null };
  return (
    <Page narrow title="New assignment">
      <TermsForm
        saved={{
          ...blank,
          ...NO_LIMITS,
          opensAt: now,
          exercises: exercises.map((slug) => ({ slug })),
        }}
        onSave={create}
      />
    </Page>
  );
}
