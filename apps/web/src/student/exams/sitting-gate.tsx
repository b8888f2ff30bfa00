import { type AssignmentView, isTimed, warningsBeforeStart } from "@shellyard/protocol";
import { CalendarX, CircleCheck } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Link } from "wouter";
import { api } from "../../shared/api/client.ts";
import { ME, queries } from "../../shared/api/queries.ts";
import {
  type AssignmentParam,
  refreshAssignments,
  type TabProps,
} from "../../shared/assignments/queries.ts";
import { ActionForm, TextField } from "../../shared/ui/action-form.tsx";
import { EmptyState, Loaded } from "../../shared/ui/feedback.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { ClockBar } from "./clock-bar.tsx";
import { useOwnSitting } from "./queries.ts";
import "./exams.css";

interface SittingGateProps {
  param: AssignmentParam;
  /** The lab. Showing it opens a session, which would start a clock. */
  children: ReactNode;
}

/** Shows the lab only while a sitting runs, with a start page before and an end page after. */
export default function SittingGate({ param, children }: SittingGateProps): ReactNode {
  const query = useOwnSitting(param);
  const state = query.data?.sitting?.state;
  useEffect(() => {
    // Starting or ending an exam changes which pages the student may open.
    if (state) void queries.invalidateQueries({ queryKey: ME });
  }, [state]);

  return (
    <Loaded query={query}>
      {(assignment) => {
        const { sitting } = assignment;
        if (sitting?.state === "waiting") return <Start assignment={assignment} param={param} />;
        if (sitting?.state === "over") return <SittingOver assignment={assignment} param={param} />;
        return (
          <>
            {sitting && isTimed(assignment) && (
              <ClockBar {...{ assignment, param, sitting }} readAt={query.dataUpdatedAt} />
            )}
            {children}
          </>
        );
      }}
    </Loaded>
  );
}

function Start({ assignment, param }: TabProps): ReactNode {
  const start = async (field: (name: string) => string): Promise<void> => {
    const json = { courseId: param.id, assignmentId: assignment.id, accessCode: field("code") };
    await api.sessions.$post({ json });
    await queries.invalidateQueries({ queryKey: ME });
    await refreshAssignments();
  };
  return (
    <Page narrow title={assignment.title} summary="Read this before you start.">
      <ul className="exam-warnings">
        {warningsBeforeStart(assignment).map((warning) => (
          <li key={warning}>{warning}</li>
        ))}
      </ul>
      <ActionForm submit={assignment.exam ? "Start the exam" : "Start"} onSubmit={start}>
        {assignment.needsCode && (
          <TextField
            name="code"
            className="input exam-code"
            label="Access code"
            hint="Your instructor gives it out."
          />
        )}
      </ActionForm>
    </Page>
  );
}

function SittingOver({ assignment, param }: TabProps): ReactNode {
  const back = (
    <Link className="button" href={`/courses/${param.id}/work`}>
      All assignments
    </Link>
  );
  const { icon, title, text } = endingOf(assignment);
  return (
    <Page narrow title={assignment.title}>
      <div role="status">
        <EmptyState icon={icon} title={title} action={back}>
          {text}
        </EmptyState>
      </div>
    </Page>
  );
}

function endingOf({ sitting, resultsHeld }: AssignmentView) {
  if (!sitting?.startedAt) {
    return {
      icon: CalendarX,
      title: "It has closed",
      text: "Ask your instructor for an extension.",
    };
  }
  const results = resultsHeld
    ? "You will see your results when your instructor releases them."
    : "Your marks will be with your assignments in a moment.";
  return {
    icon: CircleCheck,
    title: sitting.handedIn ? "You have handed in" : "Your time is up",
    text: `Your work is collected as it stood. ${results}`,
  };
}
