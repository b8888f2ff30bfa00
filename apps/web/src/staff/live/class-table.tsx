import { type ClassRow, showMark } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { Check, Eye, Hand, MessageSquare, Power, RotateCcw, TriangleAlert } from "lucide-react";
import { memo, type ReactNode } from "react";
import { Link } from "wouter";
import { courseApi } from "../../shared/api/client.ts";
import { Badge, ExitBadge } from "../../shared/ui/badge.tsx";
import { IconButton } from "../../shared/ui/button.tsx";
import { plural, revealInvisible } from "../../shared/ui/format.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { storyHref } from "../students/story-href.ts";
import type { StudentTask } from "./dialogs.tsx";
import { describeState, since, WORKING } from "./state-words.ts";
import { refreshClass } from "./use-class.ts";
import "../../shared/ui/table.css";

const HEADERS = ["Student", "State", "Exercise", "Progress", "Last command", "Actions"];

const TASKS = [
  { name: "watch", label: "Watch", icon: Eye, running: true },
  { name: "message", label: "Message", icon: MessageSquare, running: false },
  { name: "reset", label: "Reset the sandbox of", icon: RotateCcw, running: true },
  { name: "end", label: "End the session of", icon: Power, running: false },
] as const;

export interface ClassProps {
  rows: ClassRow[];
  now: number;
  onTask(task: StudentTask): void;
}

export function ClassTable({ rows, now, onTask }: ClassProps): ReactNode {
  return (
    <div className="table-frame">
      <table className="table class-table" aria-label="Class">
        <thead>
          <tr>
            {HEADERS.map((header) => (
              <th key={header} scope="col">
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <StudentRow
              key={row.id}
              row={row}
              state={describeState(row, now)}
              waited={since(row.hand?.at, now)}
              onTask={onTask}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface StudentRowProps extends Pick<ClassProps, "onTask"> {
  row: ClassRow;
  /** Already formatted, so that a tick of the clock redraws only the rows whose text changes. */
  state: string;
  waited: string;
}

const StudentRow = memo(function StudentRow(props: StudentRowProps): ReactNode {
  const { row, state, waited, onTask } = props;
  const { name, login, session, exercise, lastCommand, stuck, hand, watchers } = row;
  const open = session && session.state !== "ended" ? session : undefined;
  const ready = open?.state === "ready";
  const command = revealInvisible(lastCommand?.command ?? "");
  return (
    <tr data-tone={stuck ? "ask" : hand ? "accent" : undefined}>
      <td title={`${name} (${login})`}>
        <Link href={storyHref(useCourse().id, login)}>{name}</Link>
      </td>
      <td className="class-state">
        {stuck && (
          <p className="row">
            <Badge tone="ask" icon={TriangleAlert}>
              Stuck
            </Badge>
            <span className="small">{stuck}</span>
          </p>
        )}
        {hand && <RaisedHand row={row} waited={waited} />}
        {!stuck && !hand && (
          <p className="row muted">
            <span className="class-dot" data-working={state === WORKING} />
            {state}
          </p>
        )}
        {watchers.length > 0 && <p className="muted small">Watched by {watchers.join(", ")}</p>}
      </td>
      <td title={exercise?.title}>
        {exercise?.title ?? (session && <span className="muted">Free practice</span>)}
      </td>
      <td>
        <Progress {...row} />
      </td>
      <td className="class-command">
        <div className="row">
          <code className="fill" title={command}>
            {command}
          </code>
          {lastCommand?.exitCode ? <ExitBadge exitCode={lastCommand.exitCode} /> : null}
        </div>
      </td>
      <td className="class-actions">
        {open &&
          TASKS.map((task) => (
            <IconButton
              key={task.name}
              label={`${task.label} ${name}`}
              icon={task.icon}
              disabled={task.running && !ready}
              onClick={() => onTask({ name: task.name, studentId: row.id, sessionId: open.id })}
            />
          ))}
      </td>
    </tr>
  );
});

function RaisedHand({ row, waited }: { row: ClassRow; waited: string }): ReactNode {
  const { id } = useCourse();
  const sessionId = row.session?.id ?? "";
  const lower = useMutation({
    mutationFn: () => courseApi.sessions[":sessionId"].hand.$delete({ param: { id, sessionId } }),
    onSuccess: () => refreshClass(id),
  });
  return (
    <p className="row">
      <Badge tone="accent" icon={Hand}>
        Hand up {waited}
      </Badge>
      <span className="small">{lower.error?.message ?? row.hand?.note}</span>
      <IconButton
        label={`Lower the hand of ${row.name}`}
        icon={Check}
        busy={lower.isPending}
        onClick={() => lower.mutate()}
      />
    </p>
  );
}

function Progress({ exercise, progress }: ClassRow): ReactNode {
  if (!exercise) return null;
  const { passed, score, attempts } = exercise;
  const best = score === null ? "" : `${showMark(score)} in ${plural(attempts, "check")}`;
  return (
    <div className="row">
      {progress && (
        <span title="Exercises passed in this assignment">
          {progress.passed}/{progress.of}
        </span>
      )}
      {passed ? <Badge tone="run">Passed</Badge> : <span className="muted small">{best}</span>}
    </div>
  );
}
