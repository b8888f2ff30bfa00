import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { courseApi, read, request } from "../../shared/api/client.ts";
import { ActionForm } from "../../shared/ui/action-form.tsx";
import { Loaded } from "../../shared/ui/feedback.tsx";
import { Page, Section } from "../../shared/ui/page.tsx";
import { saveAs } from "../../shared/ui/save-as.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { recordsHref } from "../students/members.ts";
import { ErasureForm } from "./erasure-form.tsx";
import { RetentionForm } from "./retention-form.tsx";
import { StudentLoginField } from "./student-login-field.tsx";

export default function RecordsPage(): ReactNode {
  const { id } = useCourse();
  const retention = useQuery({
    queryKey: ["retention", id],
    queryFn: () => read(courseApi.retention.$get({ param: { id } })),
  });
  const download = async (field: (name: string) => string): Promise<void> => {
    const reply = await request(recordsHref(id, field("login").trim()));
    saveAs(await reply.blob(), "student-records.zip");
  };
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
        title="Download a student's records"
        summary="A zip of all that this course holds about one student, present or past."
      >
        <ActionForm submit="Download" onSubmit={download}>
          <StudentLoginField label="Whose records" />
        </ActionForm>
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
