import type { ClassRow, SessionState } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { Eye, Hand, MessageSquare, Power, RotateCcw, TriangleAlert, Users } from "lucide-react";
import { memo, type ReactNode } from "react";
import { Link } from "wouter";
import { courseApi } from "../api/client.ts";
import { useCourse } from "../app/viewer.ts";
import { storyHref } from "../story/href.ts";
import { Badge, ExitBadge } from "../ui/badge.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { EmptyState } from "../ui/feedback.tsx";
import { plural, revealInvisible } from "../ui/format.ts";
import type { StudentTask } from "./dialogs.tsx";
import { refreshClass } from "./use-class.ts";
import "../ui/table.css";

const HEADERS = ["Student", "State", "Exercise", "Progress", "Last command", "Actions"];
const IDLE_MINUTES = 2;

const STATES: Record<SessionState, string> = {
  queued: "In the queue",
  starting: "Starting",
  ready: "Working",
  suspended: "Away",
  ended: "Left",
};

const TASKS = [
  { name: "watch", label: "Watch", icon: Eye, running: true },
  { name: "message", label: "Message", icon: MessageSquare, running: false },
  { name: "reset", label: "Reset the sandbox of", icon: RotateCcw, running: true },
  { name: "end", label: "End the session of", icon: Power, running: false },
] as const;

interface ClassTableProps {
  rows: ClassRow[];
  now: number;
  onTask(task: StudentTask): void;
}

export function ClassTable({ rows, now, onTask }: ClassTableProps): ReactNode {
  const minutesSince = (at?: string | null): number =>
    at ? Math.max(0, Math.floor((now - Date.parse(at)) / 60_000)) : 0;
  if (rows.length === 0) {
    return (
      <div className="table-frame">
        <EmptyState icon={Users} title="Nobody, just now" />
      </div>
    );
  }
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
              idleMinutes={minutesSince(row.activeAt)}
              handMinutes={minutesSince(row.hand?.at)}
              onTask={onTask}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface StudentRowProps extends Pick<ClassTableProps, "onTask"> {
  row: ClassRow;
  idleMinutes: number;
  handMinutes: number;
}

const StudentRow = memo(function StudentRow(props: StudentRowProps): ReactNode {
  const { row, idleMinutes, handMinutes, onTask } = props;
  const { name, login, session, exercise, lastCommand, stuck, hand, watchers } = row;
  const open = session && session.state !== "ended" ? session : undefined;
  const ready = open?.state === "ready";
  const idle = ready && idleMinutes >= IDLE_MINUTES;
  const command = revealInvisible(lastCommand?.command ?? "");
  return (
    <tr data-tone={stuck ? "ask" : hand ? "accent" : undefined}>
      <td title={`${name} (${login})`}>
        <Link href={storyHref(useCourse().id, login)}>{name}</Link>
      </td>
      <td className="class-state">
        {stuck && (
          <p>
            <Badge tone="ask" icon={TriangleAlert}>
              Stuck
            </Badge>{" "}
            {stuck}
          </p>
        )}
        {hand && <RaisedHand row={row} minutes={handMinutes} />}
        {!stuck && !hand && (
          <p className="class-dot muted" data-working={ready && !idle}>
            {idle ? `Idle for ${idleMinutes} min` : session ? STATES[session.state] : "Not started"}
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
      <td>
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

function RaisedHand({ row, minutes }: { row: ClassRow; minutes: number }): ReactNode {
  const { id } = useCourse();
  const sessionId = row.session?.id ?? "";
  const lower = useMutation({
    mutationFn: () => courseApi.sessions[":sessionId"].hand.$delete({ param: { id, sessionId } }),
    onSuccess: () => refreshClass(id),
  });
  return (
    <p>
      <Badge tone="accent" icon={Hand}>
        Hand up{minutes > 0 && ` ${minutes} min`}
      </Badge>{" "}
      {lower.error?.message ?? row.hand?.note}{" "}
      <Button
        small
        variant="quiet"
        aria-label={`Lower the hand of ${row.name}`}
        busy={lower.isPending}
        onClick={() => lower.mutate()}
      >
        Lower
      </Button>
    </p>
  );
}

function Progress({ exercise, progress }: ClassRow): ReactNode {
  if (!exercise) return null;
  const { passed, score, attempts } = exercise;
  const best = score === null ? "" : `${Math.floor(score * 100)}% in ${plural(attempts, "check")}`;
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
