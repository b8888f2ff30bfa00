import type { AssignmentView, AttemptView } from "@shellyard/protocol";
import { ListChecks } from "lucide-react";
import { type ReactNode, useState } from "react";
import { usePages } from "../api/queries.ts";
import { useCourse } from "../app/viewer.ts";
import { Badge } from "../ui/badge.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { EmptyState } from "../ui/feedback.tsx";
import { plural } from "../ui/format.ts";
import { ShellText } from "../ui/shell-text.tsx";
import { type Column, PagedTable } from "../ui/table.tsx";
import { Time } from "../ui/time.tsx";
import { CheckList } from "./progress.tsx";
import { assignmentApi } from "./queries.ts";
import { percent } from "./wording.ts";
import "./assignments.css";

interface AttemptListProps {
  assignment: AssignmentView;
  filter?: { student: string; exercise: string };
}

/** An assignment's attempts: everyone's for staff, and their own for a student. */
export function AttemptList({ assignment, filter }: AttemptListProps): ReactNode {
  const { id, role } = useCourse();
  const [opened, open] = useState<AttemptView>();
  const param = { id, assignmentId: assignment.id };
  const attempts = usePages(["assignments", param, "attempts", filter], (cursor) =>
    assignmentApi.attempts.$get({ param, query: { ...filter, cursor } }),
  );
  const titleOf = ({ exercise }: AttemptView): string =>
    assignment.exercises.find(({ slug }) => slug === exercise)?.title ?? exercise;
  const student: Column<AttemptView> = { header: "Student", cell: ({ name }) => name };
  const columns: Column<AttemptView>[] = [
    { header: "When", fit: true, cell: ({ at }) => <Time at={at} /> },
    ...(role === "student" ? [] : [student]),
    { header: "Exercise", cell: titleOf },
    { header: "Score", fit: true, cell: (attempt) => <Score {...attempt} /> },
    { header: "Hints", fit: true, cell: ({ hintsUsed }) => hintsUsed },
    { header: "Tutor commands", fit: true, cell: ({ tutorCommands }) => tutorCommands },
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
        </Dialog>
      )}
    </>
  );
}

function Score({ passed, score, firstScore }: AttemptView): ReactNode {
  return (
    <span className="row">
      <Badge tone={passed ? "run" : "neutral"}>{percent(score)}</Badge>
      {firstScore !== null && firstScore !== score && (
        <span className="muted small">was {percent(firstScore)}</span>
      )}
    </span>
  );
}

function Details(attempt: AttemptView): ReactNode {
  const { name, version, answer, checks, commands } = attempt;
  return (
    <>
      <p className="muted">
        By then {name} had typed {plural(attempt.studentCommands, "command")}, used{" "}
        {plural(attempt.hintsUsed, "hint")} and sent {plural(attempt.tutorMessages, "message")} to
        the tutor, which had run {plural(attempt.tutorCommands, "command")}. Marked by version{" "}
        {version}.
      </p>
      {answer !== null && (
        <p>
          <strong>Answer</strong> <ShellText text={answer} />
        </p>
      )}
      <CheckList checks={checks} />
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
