import { isTimed, LIMITS, type StudentSitting } from "@shellyard/protocol";
import { useQuery } from "@tanstack/react-query";
import { Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { read } from "../../shared/api/client.ts";
import { TimeLeft } from "../../shared/assignments/clock.tsx";
import { courseTime } from "../../shared/assignments/course-time.ts";
import {
  assignmentApi,
  refreshAssignments,
  type TabProps,
} from "../../shared/assignments/queries.ts";
import { useSectionFilter, useShownSection } from "../../shared/sections/filter.tsx";
import { ActionForm, TextField } from "../../shared/ui/action-form.tsx";
import { Badge } from "../../shared/ui/badge.tsx";
import { Button } from "../../shared/ui/button.tsx";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { EmptyState, Loaded } from "../../shared/ui/feedback.tsx";
import { type Column, Table } from "../../shared/ui/table.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";

const POLL_MS = 5_000;

type MoreTime = { kind: "extra"; to: StudentSitting } | { kind: "back"; to?: StudentSitting };

/** Who has started, their time left, and the ways to give them more. */
export function SittingsTable({ assignment, param }: TabProps): ReactNode {
  const { role, timeZone } = useCourse();
  const section = useSectionFilter();
  const sittings = useQuery({
    queryKey: ["assignments", param, "sittings", section],
    queryFn: async () => (await read(assignmentApi.sittings.$get({ param, query: section }))).items,
    refetchInterval: POLL_MS,
  });
  const [moreTime, setMoreTime] = useState<MoreTime>();
  const timed = isTimed(assignment);
  const columns: Column<StudentSitting>[] = [
    { header: "Student", cell: (row) => <Student {...row} /> },
    { header: "State", fit: true, cell: (row) => <State {...row} /> },
    {
      header: "Started",
      fit: true,
      cell: ({ startedAt }) => startedAt && courseTime(startedAt, timeZone),
    },
  ];
  const clockColumns: Column<StudentSitting>[] = [
    {
      header: "Time left",
      fit: true,
      cell: (row) =>
        row.state === "running" && <TimeLeft sitting={row} readAt={sittings.dataUpdatedAt} />,
    },
    {
      header: "Extra",
      fit: true,
      cell: ({ extraMinutes }) => extraMinutes > 0 && `${extraMinutes} min`,
    },
    {
      header: "More time",
      fit: true,
      cell: (to) => (
        <span className="row">
          {role === "instructor" && (
            <Button small onClick={() => setMoreTime({ kind: "extra", to })}>
              Extra time…
            </Button>
          )}
          {to.startedAt && (
            <Button small onClick={() => setMoreTime({ kind: "back", to })}>
              Give back…
            </Button>
          )}
        </span>
      ),
    },
  ];
  return (
    <Loaded query={sittings}>
      {(rows) => (
        <div className="stack">
          <div className="row wrap">
            <span className="fill muted">{countSittings(rows)}</span>
            {assignment.accessCode && (
              <span>
                Access code <code>{assignment.accessCode}</code>
              </span>
            )}
            {timed && (
              <Button onClick={() => setMoreTime({ kind: "back" })}>Give time back to all…</Button>
            )}
          </div>
          <Table
            label={`Sittings of ${assignment.title}`}
            columns={timed ? [...columns, ...clockColumns] : columns}
            rows={rows}
            rowKey={({ student }) => student}
            empty={<EmptyState icon={Users} title="No students yet" />}
          />
          {moreTime && (
            <MoreTimeDialog
              moreTime={moreTime}
              param={param}
              onClose={() => setMoreTime(undefined)}
            />
          )}
        </div>
      )}
    </Loaded>
  );
}

function countSittings(rows: StudentSitting[]): string {
  const started = rows.filter(({ startedAt }) => startedAt);
  const running = started.filter(({ state }) => state === "running").length;
  return `${started.length} of ${rows.length} started, ${running} still at work.`;
}

function Student({ name, student, drawn }: StudentSitting): ReactNode {
  return (
    <>
      {name} <span className="muted small">{student}</span>
      {drawn && <p className="muted small">{drawn.join(", ")}</p>}
    </>
  );
}

function State({ state, startedAt, handedIn }: StudentSitting): ReactNode {
  if (!startedAt) return <Badge tone={state === "over" ? "ask" : "neutral"}>Not started</Badge>;
  if (state === "running") return <Badge tone="accent">Started</Badge>;
  return <Badge tone="run">{handedIn ? "Handed in" : "Time up"}</Badge>;
}

function MoreTimeDialog(
  props: Pick<TabProps, "param"> & { moreTime: MoreTime; onClose(): void },
): ReactNode {
  const { moreTime, param, onClose } = props;
  const section = useShownSection();
  const send = async (field: (name: string) => string): Promise<void> => {
    const minutes = Number(field("minutes"));
    await (moreTime.kind === "extra"
      ? assignmentApi["extra-time"].$put({ param, json: { student: moreTime.to.student, minutes } })
      : assignmentApi["time-back"].$post({
          param,
          query: { sectionId: section?.id },
          json: { student: moreTime.to?.student, minutes },
        }));
    await refreshAssignments();
    onClose();
  };
  const name = moreTime.to?.name ?? (section ? `all in ${section.name}` : "all");
  const form =
    moreTime.kind === "extra"
      ? {
          title: `Extra time for ${name}`,
          hint: "In place of any that they have.",
          min: 0,
          defaultValue: moreTime.to.extraMinutes,
        }
      : {
          title: `Give time back to ${name}`,
          hint: `${moreTime.to ? "" : "For all who have started and not handed in. "}If their time is up, these count from now.`,
          min: 1,
        };
  const { title, ...input } = form;
  return (
    <Dialog title={title} onClose={onClose}>
      <ActionForm submit="Give the time" onSubmit={send}>
        <TextField
          {...input}
          data-default
          name="minutes"
          label="Minutes"
          type="number"
          max={LIMITS.examMinutes}
        />
      </ActionForm>
    </Dialog>
  );
}
