import {
  type GradebookRow,
  type GradedAssignment,
  type GradeView,
  showMark,
} from "@shellyard/protocol";

import { CircleSlash, Clock, EyeOff, Hourglass, Inbox, MessageSquare, Pencil } from "lucide-react";
import { Fragment, type KeyboardEvent, type ReactNode, useState } from "react";
import { Weight } from "../../shared/assignments/progress.tsx";
import type { Cell } from "./grade-dialog.tsx";

const FLAGS = [
  { word: "Overridden", icon: Pencil, has: (grade: GradeView) => grade.override !== null },
  { word: "Commented", icon: MessageSquare, has: (grade: GradeView) => grade.comment !== "" },
  { word: "Collected", icon: Inbox, has: (grade: GradeView) => grade.collected },
  { word: "Not drawn", icon: CircleSlash, has: (grade: GradeView) => !grade.drawn },
  { word: "Late", icon: Clock, has: (grade: GradeView) => grade.late },
  { word: "To mark by hand", icon: Hourglass, has: (grade: GradeView) => grade.awaitsHand },
  { word: "Not released", icon: EyeOff, has: (grade: GradeView) => grade.unreleased },
];

interface GridProps {
  assignments: GradedAssignment[];
  rows: GradebookRow[];
  onOpen(cell: Cell): void;
}

/** Students by exercises. It is one stop for the Tab key; the arrow keys move within it. */
export function Grid({ assignments, rows, onOpen }: GridProps): ReactNode {
  const [lastFocused, setLastFocused] = useState<string>();
  const keyOf = (login: string, assignmentId: string, slug: string) =>
    `${login} ${assignmentId} ${slug}`;
  const keys = rows.flatMap(({ login }) =>
    assignments.flatMap(({ id, exercises }) => exercises.map(({ slug }) => keyOf(login, id, slug))),
  );
  const tabStop = keys.find((key) => key === lastFocused) ?? keys[0];

  const cellsOf = (student: GradebookRow, assignment: GradedAssignment, at: number): ReactNode => (
    <Fragment key={assignment.id}>
      {assignment.exercises.map((exercise, part) => {
        const grade = student.assignments[at]?.exercises[part];
        const key = keyOf(student.login, assignment.id, exercise.slug);
        return (
          <td key={key}>
            {grade && (
              <MarkButton
                cell={{ student, assignment, exercise, grade }}
                tabIndex={key === tabStop ? 0 : -1}
                onFocus={() => setLastFocused(key)}
                onOpen={onOpen}
              />
            )}
          </td>
        );
      })}
      <td className="grade-total">{showMark(student.assignments[at]?.mark ?? null)}</td>
    </Fragment>
  );

  return (
    <>
      <div className="table-frame grade-frame">
        <table className="grade-grid" aria-label="Grades" onKeyDown={moveFocus}>
          <colgroup />
          {assignments.map(({ id, exercises }) => (
            <colgroup key={id} span={exercises.length + 1} />
          ))}
          <thead>
            <tr>
              <th scope="col" rowSpan={2} className="grade-student">
                Student
              </th>
              {assignments.map(({ id, title, exercises }) => (
                <th key={id} scope="colgroup" colSpan={exercises.length + 1}>
                  {title}
                </th>
              ))}
            </tr>
            <tr>
              {assignments.map(({ id, exercises }) => (
                <Fragment key={id}>
                  {exercises.map(({ slug, title, weight }) => (
                    <th key={slug} scope="col">
                      {title} <Weight weight={weight} />
                    </th>
                  ))}
                  <th scope="col" className="grade-total">
                    Total
                  </th>
                </Fragment>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((student) => (
              <tr key={student.login}>
                <th scope="row" className="grade-student">
                  {student.name} <span className="muted small">{student.login}</span>
                </th>
                {assignments.map((assignment, at) => cellsOf(student, assignment, at))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className="grade-key row muted small">
        {FLAGS.map(({ word, icon: Icon }) => (
          <span key={word} className="row">
            <Icon /> {word}
          </span>
        ))}
        <span>In a total, an exercise with no mark counts as 0.</span>
      </p>
    </>
  );
}

interface MarkButtonProps {
  cell: Cell;
  tabIndex: number;
  onFocus(): void;
  onOpen(cell: Cell): void;
}

function MarkButton({ cell, onOpen, ...focus }: MarkButtonProps): ReactNode {
  const { student, exercise, grade } = cell;
  const flags = FLAGS.filter(({ has }) => has(grade));
  const mark = grade.mark === null ? "No mark" : showMark(grade.mark);
  const words = [mark, ...flags.map(({ word }) => word), student.name, exercise.title];
  return (
    <button
      {...focus}
      type="button"
      aria-label={words.join(", ")}
      data-tone={toneOf(grade.mark)}
      onClick={() => onOpen(cell)}
    >
      {flags.map(({ word, icon: Icon }) => (
        <Icon key={word} />
      ))}
      {showMark(grade.mark)}
    </button>
  );
}

function toneOf(mark: number | null): string | undefined {
  if (mark === null) return undefined;
  return mark === 1 ? "run" : "ask";
}

function moveFocus(event: KeyboardEvent<HTMLTableElement>): void {
  const table = event.currentTarget;
  const buttons = [...table.querySelectorAll("button")];
  const width = table.tBodies[0]?.rows[0]?.querySelectorAll("button").length ?? 0;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  buttons[buttons.indexOf(event.target as HTMLButtonElement) + step]?.focus();
}
