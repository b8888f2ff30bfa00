import type { GuardrailsEdit, StudentGuardrails } from "@shellyard/protocol";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, read } from "../../shared/api/client.ts";
import { queries } from "../../shared/api/queries.ts";
import { GuardrailsForm } from "../../shared/guardrails/guardrails-form.tsx";
import { NotesSection, PathsSection } from "../../shared/guardrails/shared-sections.tsx";
import { ErrorMessage, Loaded } from "../../shared/ui/feedback.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { useViewer } from "../../shared/viewer/viewer.ts";

const OWN = ["guardrails", "own"];

async function save(json: GuardrailsEdit<StudentGuardrails>): Promise<void> {
  queries.setQueryData(OWN, await read(api.me.guardrails.$put({ json })));
}

export default function OwnGuardrailsPage(): ReactNode {
  const { course } = useViewer();
  const own = useQuery({ queryKey: OWN, queryFn: () => read(api.me.guardrails.$get()) });
  const courses = useQuery({
    queryKey: ["guardrails", "inherited"],
    queryFn: () => read(api.me.guardrails.inherited.$get()),
  });
  const inherited = courses.data?.items.find(({ courseId }) => courseId === course?.id);
  return (
    <Page
      narrow
      title="My guardrails"
      summary="Limits that you set on the tutor, on top of your course's. They apply at once."
    >
      <ErrorMessage error={own.data ? courses.error : null} />
      <Loaded query={own}>
        {(saved) => (
          <GuardrailsForm saved={saved} onSave={save}>
            {(value, change) => (
              <>
                <PathsSection value={value} inherited={inherited} onChange={change} />
                <NotesSection value={value} inherited={inherited} onChange={change} />
              </>
            )}
          </GuardrailsForm>
        )}
      </Loaded>
    </Page>
  );
}
