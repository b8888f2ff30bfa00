import {
  type AssignmentView,
  type AttemptView,
  describeReferenceUse,
  describeResult,
  showMark,
} from "@shellyard/protocol";
import { ListChecks } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { usePages } from "../api/queries.ts";
import { useSectionFilter } from "../sections/filter.tsx";
import { Badge } from "../ui/badge.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { EmptyState } from "../ui/feedback.tsx";
import { plural } from "../ui/format.ts";
import { ShellText } from "../ui/shell-text.tsx";
import { type Column, PagedTable } from "../ui/table.tsx";
import { useCourse } from "../viewer/viewer.ts";
import { courseTime } from "./course-time.ts";
import { CheckList } from "./progress.tsx";
import { assignmentApi, attemptHref } from "./queries.ts";
import "./assignments.css";

interface AttemptListProps {
  assignment: AssignmentView;
  filter?: { student: string; exercise: string };
}

const HELP_USED: Column<AttemptView>[] = [
  { header: "Hints", fit: true, cell: ({ hintsUsed }) => hintsUsed },
  { header: "Tutor commands", fit: true, cell: ({ tutorCommands }) => tutorCommands },
];

/** An assignment's attempts: everyone's for staff, and their own for a student. */
export function AttemptList({ assignment, filter }: AttemptListProps): ReactNode {
  const { id, role, timeZone } = useCourse();
  const [opened, open] = useState<AttemptView>();
  const param = { id, assignmentId: assignment.id };
  const section = useSectionFilter();
  const attempts = usePages(["assignments", param, "attempts", filter, section], (cursor) =>
    assignmentApi.attempts.$get({ param, query: { ...filter, ...section, cursor } }),
  );
  const titleOf = ({ exercise }: AttemptView): string =>
    assignment.exercises.find(({ slug }) => slug === exercise)?.title ?? exercise;
  const student: Column<AttemptView> = {
    header: "Student and exercise",
    cell: (attempt) => (
      <>
        {attempt.name}
        <p className="muted small">{titleOf(attempt)}</p>
      </>
    ),
  };
  const columns: Column<AttemptView>[] = [
    {
      header: "When",
      fit: true,
      cell: ({ at }) => (
        <time className="muted" dateTime={at}>
          {courseTime(at, timeZone, { seconds: true })}
        </time>
      ),
    },
    role === "student" ? { header: "Exercise", cell: titleOf } : student,
    { header: "Score", fit: true, cell: (attempt) => <Score {...attempt} /> },
    { header: "Earns", fit: true, cell: (attempt) => <Credit {...attempt} /> },
    { header: "Mark", fit: true, cell: (attempt) => <Mark {...attempt} /> },
    ...(role === "student" ? [] : HELP_USED),
    {
      header: "Details",
      fit: true,
      cell: (attempt) => (
        <Button small onClick={() => open(attempt)}>
          Attempt {attempt.number}
        </Button>
      ),
    },
  ];
  return (
    <>
      <PagedTable
        label="Attempts"
        query={attempts}
        columns={columns}
        rowKey={(attempt) => attempt.id}
        empty={<EmptyState icon={ListChecks} title="No attempts yet" />}
      />
      {opened && (
        <Dialog
          title={`Attempt ${opened.number}: ${titleOf(opened)}`}
          onClose={() => open(undefined)}
        >
          <Details {...opened} />
          <Link href={attemptHref(param, opened.id)}>Open its files</Link>
        </Dialog>
      )}
    </>
  );
}

function Score({ passed, score, firstScore, held, collected, reference }: AttemptView): ReactNode {
  return (
    <span className="row">
      <Badge tone={passed ? "run" : "neutral"}>{held ? "Held" : showMark(score)}</Badge>
      {collected && <Badge tone="accent">Collected</Badge>}
      {reference && (
        <Badge tone="ask">
          {reference === "started" ? "From the reference" : "Saw the reference"}
        </Badge>
      )}
      {firstScore !== null && firstScore !== score && (
        <span className="muted small">was {showMark(firstScore)}</span>
      )}
    </span>
  );
}

function Credit({ score, credit = score, daysLate = 0, held }: AttemptView): ReactNode {
  return (
    <span className="row">
      {showMark(held ? null : credit)}
      {daysLate > 0 && <Badge tone="ask">{plural(daysLate, "day")} late</Badge>}
    </span>
  );
}

/** The student's mark for the exercise, which is the same beside each of their attempts. */
function Mark({ mark, overridden, counts }: AttemptView): ReactNode {
  return (
    <span className="row">
      <span className={counts ? undefined : "muted"}>{showMark(mark ?? null)}</span>
      {counts && <Badge tone="accent">Counts</Badge>}
      {overridden && <Badge>Set by staff</Badge>}
    </span>
  );
}

/** Empty if there was none. */
function describeHelp(help: AttemptView["helpElsewhere"]): string {
  return [
    help?.tutorMessages && `${plural(help.tutorMessages, "message")} to the tutor`,
    help?.tutorCommands && `${plural(help.tutorCommands, "command")} that it ran`,
    help?.explanations && `${plural(help.explanations, "use")} of Explain`,
  ]
    .filter(Boolean)
    .join(", ");
}

function Details(attempt: AttemptView): ReactNode {
  const { name, version, answer, checks, commands } = attempt;
  const elsewhere = describeHelp(attempt.helpElsewhere);
  return (
    <>
      <p>{describeResult(attempt)}</p>
      {attempt.reference && <p>{describeReferenceUse(attempt.reference)}</p>}
      <p className="muted">
        By then {name} had typed {plural(attempt.studentCommands, "command")}, used{" "}
        {plural(attempt.hintsUsed, "hint")} and sent {plural(attempt.tutorMessages, "message")} to
        the tutor, which had run {plural(attempt.tutorCommands, "command")}.
        {attempt.explanations > 0 && ` Explain was used ${plural(attempt.explanations, "time")}.`}{" "}
        Marked by version {version}.
      </p>
      {elsewhere && (
        <p>Some of that help was in other sessions, while this exercise was open: {elsewhere}.</p>
      )}
      {attempt.passesForOthers && (
        <p>This command also passes on a neighbour's variant, so it could have been shared.</p>
      )}
      {answer !== null && (
        <p>
          <strong>Answer</strong> <ShellText text={answer} />
        </p>
      )}
      <CheckList checks={checks} answers={attempt.answers} />
      {commands.length > 0 && (
        <div>
          <h3>Commands since the attempt before</h3>
          <ol>
            {commands.map(({ actor, command }, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a command has no identity but its place
              <li key={index}>
                {actor === "tutor" && <Badge tone="accent">Tutor</Badge>}{" "}
                <ShellText text={command} />
              </li>
            ))}
          </ol>
        </div>
      )}
    </>
  );
}
