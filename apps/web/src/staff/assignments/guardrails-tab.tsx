import type { AssignmentGuardrails, GuardrailsEdit } from "@shellyard/protocol";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { courseApi, read } from "../../shared/api/client.ts";
import { queries } from "../../shared/api/queries.ts";
import { type AssignmentParam, assignmentApi } from "../../shared/assignments/queries.ts";
import { GuardrailsForm } from "../../shared/guardrails/guardrails-form.tsx";
import { NotesSection, PathsSection } from "../../shared/guardrails/shared-sections.tsx";
import { Callout, Loaded } from "../../shared/ui/feedback.tsx";
import { Checkbox } from "../../shared/ui/field.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { ProfileSection, RulesSection } from "../guardrails/policy-sections.tsx";

export function GuardrailsTab({ param }: { param: AssignmentParam }): ReactNode {
  const { id, role } = useCourse();
  const queryKey = ["assignments", param, "guardrails"];
  const own = useQuery({ queryKey, queryFn: () => read(assignmentApi.guardrails.$get({ param })) });
  const { data: inherited } = useQuery({
    queryKey: ["guardrails", id],
    queryFn: () => read(courseApi.guardrails.$get({ param: { id } })),
  });
  const save = async (json: GuardrailsEdit<AssignmentGuardrails>): Promise<void> => {
    queries.setQueryData(queryKey, await read(assignmentApi.guardrails.$put({ param, json })));
  };
  const courseProfile = inherited?.profile ?? "beginner";
  return (
    <Loaded query={own}>
      {(saved) => (
        <GuardrailsForm
          name="guardrails"
          saved={saved}
          onSave={save}
          readOnly={role !== "instructor"}
        >
          {({ profile, ...lists }, change) => {
            const value = { ...lists, profile: profile ?? courseProfile };
            return (
              <>
                <Callout>
                  These add to the course's guardrails and to each exercise's. Changes reach live
                  sessions at once, and are audited.
                </Callout>
                <Checkbox
                  checked={profile !== null}
                  onChange={(on) => change({ profile: on ? courseProfile : null })}
                >
                  Give this assignment a profile of its own
                </Checkbox>
                {profile && <ProfileSection value={value} onChange={change} />}
                <PathsSection value={value} inherited={inherited} onChange={change} />
                <RulesSection value={value} onChange={change} />
                <NotesSection value={value} inherited={inherited} onChange={change} />
              </>
            );
          }}
        </GuardrailsForm>
      )}
    </Loaded>
  );
}
