import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { courseApi, read } from "../../shared/api/client.ts";
import { useAssignments } from "../../shared/assignments/queries.ts";
import { ErrorMessage, Loaded, Loading } from "../../shared/ui/feedback.tsx";
import { Field } from "../../shared/ui/field.tsx";
import { Page, Section } from "../../shared/ui/page.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { LmsForm } from "./lms-form.tsx";
import "./grades.css";

const MOST_MEGABYTES = 5;

export default function LmsPage(): ReactNode {
  const { id } = useCourse();
  const assignments = useAssignments();
  const upload = useMutation({
    async mutationFn(chosen: File) {
      if (chosen.size > MOST_MEGABYTES * 2 ** 20) {
        throw new Error(`That file is over ${MOST_MEGABYTES} MiB. Export fewer columns.`);
      }
      const file = await toBase64(chosen);
      const preview = await read(
        courseApi.grades.lms.preview.$post({ param: { id }, query: {}, json: { file } }),
      );
      return { name: chosen.name, file, preview };
    },
  });
  const { data } = upload;
  return (
    <Page
      narrow
      title="Fill in an LMS file"
      summary="Export the gradebook from Canvas, Blackboard, Brightspace or Moodle. You get it back with the marks in it, ready to upload."
    >
      <Section title="File" summary="It is read, and not kept.">
        <Field label="Gradebook file">
          {(control) => (
            <input
              {...control}
              type="file"
              onChange={({ target }) =>
                target.files?.[0] ? upload.mutate(target.files[0]) : upload.reset()
              }
            />
          )}
        </Field>
        {upload.isPending && <Loading>Reading the file…</Loading>}
        <ErrorMessage error={upload.error} />
      </Section>
      {data && (
        <Loaded query={assignments}>
          {(all) => (
            <LmsForm
              key={upload.submittedAt}
              {...data}
              assignments={all.filter(({ opensAt }) => opensAt !== null)}
            />
          )}
        </Loaded>
      )}
    </Page>
  );
}

async function toBase64(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
