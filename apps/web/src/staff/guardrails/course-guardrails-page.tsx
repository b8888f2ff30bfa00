import type { Guardrails, GuardrailsEdit } from "@shellyard/protocol";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { courseApi, read } from "../../shared/api/client.ts";
import { queries } from "../../shared/api/queries.ts";
import { GuardrailsForm } from "../../shared/guardrails/guardrails-form.tsx";
import { NotesSection, PathsSection } from "../../shared/guardrails/shared-sections.tsx";
import { Callout, Loaded } from "../../shared/ui/feedback.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { ProfileSection, RulesSection } from "./policy-sections.tsx";
import { TryCommand } from "./what-if/try-command.tsx";
import { WhatIf } from "./what-if/what-if.tsx";

export default function CourseGuardrailsPage(): ReactNode {
  const { id, role } = useCourse();
  const queryKey = ["guardrails", id];
  const guardrails = useQuery({
    queryKey,
    queryFn: () => read(courseApi.guardrails.$get({ param: { id } })),
  });
  const save = async (json: GuardrailsEdit<Guardrails>): Promise<void> => {
    queries.setQueryData(queryKey, await read(courseApi.guardrails.$put({ param: { id }, json })));
  };
  const readOnly = role !== "instructor";
  return (
    <Page
      narrow
      title="Guardrails"
      summary="What the tutor may do in this course. Changes reach live sessions at once, and are audited."
    >
      {readOnly && <Callout>Only an instructor can change these.</Callout>}
      <Loaded query={guardrails}>
        {(saved) => (
          <GuardrailsForm saved={saved} onSave={save} readOnly={readOnly}>
            {(value, change) => (
              <>
                <ProfileSection value={value} onChange={change} />
                <PathsSection value={value} onChange={change} />
                <RulesSection value={value} onChange={change} />
                <NotesSection value={value} onChange={change} />
                {!readOnly && <WhatIf saved={saved} value={value} />}
                {!readOnly && <TryCommand saved={saved} value={value} />}
              </>
            )}
          </GuardrailsForm>
        )}
      </Loaded>
      {/* Outside the form, which is disabled for an assistant. */}
      {readOnly && guardrails.data && (
        <TryCommand saved={guardrails.data} value={guardrails.data} />
      )}
    </Page>
  );
}
