import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { courseApi, read } from "../api/client.ts";
import { useCourse } from "../app/viewer.ts";
import { Loaded } from "../ui/feedback.tsx";
import { Page, Section } from "../ui/page.tsx";
import { ErasureForm } from "./erasure-form.tsx";
import { RetentionForm } from "./retention-form.tsx";

export default function RecordsPage(): ReactNode {
  const { id } = useCourse();
  const retention = useQuery({
    queryKey: ["retention", id],
    queryFn: () => read(courseApi.retention.$get({ param: { id } })),
  });
  const notice = (
    <Link className="button" href="/privacy">
      What students are told
    </Link>
  );
  return (
    <Page
      narrow
      title="Records"
      summary="How long this course keeps what its students do. The audit stays verifiable."
      actions={notice}
    >
      <Section
        title="Retention"
        summary="Older commands, chat, recordings and audit rows about students are deleted. Files and marks are kept."
      >
        <Loaded query={retention}>
          {({ days }) => <RetentionForm saved={days} onSaved={retention.refetch} />}
        </Loaded>
      </Section>
      <Section
        title="Erase a student"
        summary="Deletes all that this course holds about one student, present or past."
      >
        <ErasureForm />
      </Section>
    </Page>
  );
}
