import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { Due, isLeftToDo, StandingIcon } from "../../../shared/assignments/progress.tsx";
import {
  type AssignmentParam,
  exerciseHref,
  useAssignment,
} from "../../../shared/assignments/queries.ts";
import { useCourse } from "../../../shared/viewer/viewer.ts";
import { useLab } from "../session/lab-context.ts";

/** This exercise's position in its assignment, with links to the others. */
export function AssignmentSteps({ param }: { param: AssignmentParam }): ReactNode {
  const current = useLab().session.exercise;
  const list = useListHref();
  const { data: assignment } = useAssignment(param);
  if (!assignment) return null;
  return (
    <nav className="task-steps row" aria-label="Assignment">
      <Link href={list} className="small">
        {assignment.title}
      </Link>
      <ol className="row">
        {assignment.exercises.map((exercise) => (
          <li key={exercise.slug}>
            <Link
              href={exerciseHref(param.id, exercise.slug, assignment.id)}
              title={exercise.title}
              aria-current={exercise.slug === current ? "step" : undefined}
            >
              <span className="visually-hidden">{exercise.title}</span>
              <StandingIcon {...exercise} />
            </Link>
          </li>
        ))}
      </ol>
      <Due assignment={assignment} />
    </nav>
  );
}

/** Leads on to the next exercise that is left to do, or back to the list when none is. */
export function NextStep({ param }: { param: AssignmentParam }): ReactNode {
  const current = useLab().session.exercise;
  const list = useListHref();
  const assignment = useAssignment(param).data;
  const exercises = assignment?.exercises ?? [];
  const index = exercises.findIndex(({ slug }) => slug === current);
  const next = [...exercises.slice(index + 1), ...exercises.slice(0, index)].find(
    (each) => assignment && isLeftToDo(each, assignment),
  );
  return (
    <Link
      className="button"
      data-variant="primary"
      href={next ? exerciseHref(param.id, next.slug, param.assignmentId) : list}
    >
      {next ? (next.reading ? "Next reading" : "Next exercise") : "All assignments"} <ArrowRight />
    </Link>
  );
}

function useListHref(): string {
  const { id, role } = useCourse();
  return `/courses/${id}/${role === "student" ? "work" : "assignments"}`;
}
