import { isTimed } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { Play, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useLocation, useParams } from "wouter";
import { read } from "../../shared/api/client.ts";
import { courseTime } from "../../shared/assignments/course-time.ts";
import {
  type AssignmentParam,
  assignmentApi,
  exerciseHref,
  type TabProps,
  useAssignment,
} from "../../shared/assignments/queries.ts";
import { useSections } from "../../shared/sections/queries.ts";
import { Button } from "../../shared/ui/button.tsx";
import { Choice } from "../../shared/ui/choice.tsx";
import { ConfirmDialog } from "../../shared/ui/dialog.tsx";
import { Loaded } from "../../shared/ui/feedback.tsx";
import { Filters, Page } from "../../shared/ui/page.tsx";
import { useUrlChoice } from "../../shared/ui/url-filter.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { AttemptsTab } from "./attempts-tab.tsx";
import { DraftNotice } from "./draft-notice.tsx";
import { ExtensionsTab } from "./extensions-tab.tsx";
import { GuardrailsTab } from "./guardrails-tab.tsx";
import { HeldNotice } from "./held-notice.tsx";
import { SectionDatesTab } from "./section-dates-tab.tsx";
import { SittingsTable } from "./sittings-table.tsx";
import { TermsTab } from "./terms-tab.tsx";

const TABS = [
  { value: "terms", label: "Terms" },
  { value: "guardrails", label: "Guardrails" },
  { value: "sections", label: "Section dates" },
  { value: "extensions", label: "Extensions" },
  { value: "sittings", label: "Sittings" },
  { value: "attempts", label: "Attempts" },
] as const;

export default function AssignmentPage(): ReactNode {
  const param = { id: useCourse().id, assignmentId: useParams().assignmentId ?? "" };
  return (
    <Loaded query={useAssignment(param)}>
      {(assignment) => <Assignment assignment={assignment} param={param} />}
    </Loaded>
  );
}

function Assignment({ assignment, param }: TabProps): ReactNode {
  const { role, timeZone } = useCourse();
  const { opensAt, plannedOpensAt } = assignment;
  const [tab, setTab] = useUrlChoice("tab", TABS);
  const [deleting, setDeleting] = useState(false);
  const hasSittings = isTimed(assignment) || assignment.needsCode || assignment.draw !== null;
  const { data: sections = [] } = useSections();
  const hasSections = sections.length > 0;
  const tabs = TABS.filter(
    ({ value }) => (value !== "sittings" || hasSittings) && (value !== "sections" || hasSections),
  );
  const actions = (
    <>
      <Link className="button" href={exerciseHref(param.id, assignment.exercise, assignment.id)}>
        <Play /> Try as a student
      </Link>
      {role === "instructor" && (
        <Button icon={Trash2} onClick={() => setDeleting(true)}>
          Delete…
        </Button>
      )}
    </>
  );
  return (
    <Page
      narrow={tab === "attempts" || tab === "sittings" ? undefined : true}
      title={assignment.title}
      actions={actions}
    >
      <DraftNotice drafts={opensAt ? [] : [assignment]}>
        This is a draft, which students do not see.
        {plannedOpensAt && ` Its planned opening is ${courseTime(plannedOpensAt, timeZone)}.`}
      </DraftNotice>
      <HeldNotice assignment={assignment} param={param} />
      <Filters>
        <Choice label="Part" look="segments" options={tabs} value={tab} onChange={setTab} />
      </Filters>
      {/* The forms stay in the page, so that a look at another part loses no edit. */}
      <div hidden={tab !== "terms"}>
        <TermsTab assignment={assignment} param={param} />
      </div>
      <div hidden={tab !== "guardrails"}>
        <GuardrailsTab param={param} />
      </div>
      {hasSections && (
        <div hidden={tab !== "sections"}>
          <SectionDatesTab assignment={assignment} param={param} sections={sections} />
        </div>
      )}
      {tab === "extensions" && <ExtensionsTab assignment={assignment} param={param} />}
      {tab === "sittings" && <SittingsTable assignment={assignment} param={param} />}
      {tab === "attempts" && <AttemptsTab assignment={assignment} param={param} />}
      {deleting && <DeleteDialog param={param} onClose={() => setDeleting(false)} />}
    </Page>
  );
}

function DeleteDialog({ param, onClose }: { param: AssignmentParam; onClose(): void }): ReactNode {
  const [, navigate] = useLocation();
  const remove = useMutation({
    mutationFn: () => read(assignmentApi.$delete({ param })),
    onSuccess: () => navigate(`/courses/${param.id}/assignments`),
  });
  return (
    <ConfirmDialog
      title="Delete this assignment?"
      confirm="Delete"
      action={remove}
      onConfirm={() => remove.mutate()}
      onClose={onClose}
    >
      <p>Any work begun on it goes too. One that a student has a mark for cannot be deleted.</p>
    </ConfirmDialog>
  );
}
