import { type LtiScore, plural, type ScoreSelection, type ScoreState } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { Send } from "lucide-react";
import { type ReactNode, useState } from "react";
import { courseApi, read } from "../../shared/api/client.ts";
import { usePages } from "../../shared/api/queries.ts";
import { REFRESH_MS, refreshLms } from "../../shared/lms/queries.ts";
import { useSectionFilter } from "../../shared/sections/filter.tsx";
import { Badge, type Tone } from "../../shared/ui/badge.tsx";
import { Button } from "../../shared/ui/button.tsx";
import { Choice } from "../../shared/ui/choice.tsx";
import { EmptyState, ErrorMessage } from "../../shared/ui/feedback.tsx";
import { Filters } from "../../shared/ui/page.tsx";
import { type Column, PagedTable } from "../../shared/ui/table.tsx";
import { Time } from "../../shared/ui/time.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";

const STATES: Record<ScoreState, { label: string; tone: Tone }> = {
  sent: { label: "Sent", tone: "run" },
  waiting: { label: "Waiting", tone: "neutral" },
  failed: { label: "Failed", tone: "refuse" },
  held: { label: "Held", tone: "ask" },
};

const FILTERS = [
  { value: "all", label: "All" } as const,
  ...(["failed", "waiting", "sent"] as const).map((value) => ({ value, ...STATES[value] })),
];

const percent = new Intl.NumberFormat(undefined, { style: "percent", maximumFractionDigits: 1 });

/** The outbox: each mark that the LMS has, or is to get. */
export function ScoreTable(): ReactNode {
  const param = { id: useCourse().id };
  const [filter, setFilter] = useState<ScoreState | "all">("all");
  const state = filter === "all" ? undefined : filter;
  const section = useSectionFilter();
  const scores = usePages(
    ["lms", "scores", param, state, section],
    (cursor) => courseApi.lms.scores.$get({ param, query: { ...section, state, cursor } }),
    { refetchInterval: REFRESH_MS },
  );
  const resend = useMutation({
    mutationFn: (json: ScoreSelection) => read(courseApi.lms.scores.$post({ param, json })),
    onSuccess: refreshLms,
  });
  const columns: Column<LtiScore>[] = [
    { header: "Student", cell: ({ student }) => student.name },
    { header: "Assignment", cell: ({ assignment }) => assignment },
    { header: "Mark", fit: true, cell: markOf },
    {
      header: "State",
      fit: true,
      cell: (score) => <Badge tone={STATES[score.state].tone}>{STATES[score.state].label}</Badge>,
    },
    { header: "Details", cell: detailsOf },
    {
      header: "Actions",
      fit: true,
      cell: ({ lineItemId, student, assignment }) => (
        <Button
          small
          aria-label={`Send again: ${student.name}, ${assignment}`}
          onClick={() => resend.mutate({ lineItemId, studentId: student.id })}
        >
          Send again
        </Button>
      ),
    },
  ];
  return (
    <>
      <h2 className="lms-heading">Marks</h2>
      <Filters>
        <Choice
          label="State"
          look="segments"
          options={FILTERS}
          value={filter}
          onChange={(chosen) => setFilter(chosen)}
        />
        <Button busy={resend.isPending} onClick={() => resend.mutate({ ...section, state })}>
          Send these again
        </Button>
        <span className="muted" role="status">
          {resend.data && `Queued ${plural(resend.data.count, "mark")}.`}
        </span>
      </Filters>
      <ErrorMessage error={resend.error} />
      <PagedTable
        label="Marks for the LMS"
        query={scores}
        columns={columns}
        rowKey={({ lineItemId, student }) => `${lineItemId} ${student.id}`}
        empty={
          <EmptyState icon={Send} title="No marks here">
            A mark is listed once it is released, and its assignment has a link in the LMS.
          </EmptyState>
        }
      />
    </>
  );
}

function markOf({ mark, awaitsHand }: LtiScore): string {
  if (awaitsHand) return "To be marked";
  return mark === null ? "None" : percent.format(mark);
}

function detailsOf({ state, error, sentAt, dueAt }: LtiScore): ReactNode {
  if (state === "held") return "It goes once the assignment's results are released.";
  if (state === "sent") return sentAt && <Time at={sentAt} />;
  return (
    error && (
      <span className="lms-text">
        {error} Next try: {dueAt && <Time at={dueAt} />}
      </span>
    )
  );
}
