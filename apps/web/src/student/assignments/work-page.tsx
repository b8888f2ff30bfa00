import { type AssignmentView, isTimed, showMark } from "@shellyard/protocol";
import { ListChecks } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { AttemptList } from "../../shared/assignments/attempt-list.tsx";
import { Due, isLeftToDo, StandingIcon, Weight } from "../../shared/assignments/progress.tsx";
import { exerciseHref, useAssignments } from "../../shared/assignments/queries.ts";
import { lateRule } from "../../shared/assignments/wording.ts";
import { Badge } from "../../shared/ui/badge.tsx";
import { EmptyState, Loaded } from "../../shared/ui/feedback.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { describeLimits, SittingAction } from "./sitting-action.tsx";
import "../../shared/assignments/assignments.css";

const isDone = ({ exercises, sitting }: AssignmentView): boolean =>
  sitting?.state === "over" || (exercises.length > 0 && exercises.every(({ passed }) => passed));

/** What is still to do comes first, the soonest due at the top. */
function byUrgency(a: AssignmentView, b: AssignmentView): number {
  const due = ({ dueAt }: AssignmentView): number =>
    dueAt ? Date.parse(dueAt) : Number.MAX_SAFE_INTEGER;
  return Number(isDone(a)) - Number(isDone(b)) || due(a) - due(b);
}

export default function WorkPage(): ReactNode {
  const assignments = useAssignments();
  return (
    <Page
      narrow
      title="Assignments"
      summary="Your best attempt counts. At a due time, your files are also collected and marked."
    >
      <Loaded query={assignments}>
        {(items) =>
          items.length > 0 ? (
            items.toSorted(byUrgency).map((item) => <Card key={item.id} assignment={item} />)
          ) : (
            <EmptyState icon={ListChecks} title="Nothing is assigned yet">
              Meanwhile the lab is yours to practise in.
            </EmptyState>
          )
        }
      </Loaded>
    </Page>
  );
}

function Card({ assignment }: { assignment: AssignmentView }): ReactNode {
  const courseId = useCourse().id;
  const [attemptsShown, showAttempts] = useState(false);
  const { id, title, dueAt, exercises, sitting, resultsHeld } = assignment;
  const limits = describeLimits(assignment);
  const solved = exercises.filter(({ passed }) => passed).length;
  const doneWord = exercises.some(({ reading }) => reading) ? "done" : "solved";
  const next = exercises.find((each) => isLeftToDo(each, assignment));
  return (
    <section className="assignment-card" aria-label={title}>
      <header className="row">
        <h2>{title}</h2>
        <Due assignment={assignment} />
        <span className="assignment-count muted small">
          {!resultsHeld && exercises.length > 0 && `${solved} of ${exercises.length} ${doneWord}`}
        </span>
        {sitting && <SittingAction assignment={assignment} />}
        {next && !sitting && (
          <Link
            className="button"
            data-variant="primary"
            data-small
            href={exerciseHref(courseId, next.slug, id)}
          >
            {exercises.some(({ started }) => started) ? "Continue" : "Start"}
          </Link>
        )}
      </header>
      <ol>
        {exercises.map((exercise) => (
          <li key={exercise.slug}>
            <Link className="row" href={exerciseHref(courseId, exercise.slug, id)}>
              <StandingIcon {...exercise} />
              <span className="fill">{exercise.title}</span>
              <Weight {...exercise} />
              {exercise.late && <Badge tone="ask">Late</Badge>}
              {exercise.mark !== null && <span className="muted">{showMark(exercise.mark)}</span>}
            </Link>
          </li>
        ))}
      </ol>
      {limits && <p className="muted small">{limits}</p>}
      {dueAt && !isTimed(assignment) && <p className="muted small">{lateRule(assignment)}</p>}
      {exercises.some(({ mark, started }) => mark !== null || (resultsHeld && started)) && (
        <details onToggle={(event) => showAttempts(event.currentTarget.open)}>
          <summary className="muted small">My attempts</summary>
          {attemptsShown && <AttemptList assignment={assignment} />}
        </details>
      )}
    </section>
  );
}
