import type { MarkingQueue, QueueEntry } from "@shellyard/protocol";
import { Columns2, Download, Inbox, PenLine } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { assignmentApi } from "../../shared/assignments/queries.ts";
import { type ExerciseParam, queueHref, workHref } from "../../shared/marking/href.ts";
import { useExerciseParam, useQueue } from "../../shared/marking/queries.ts";
import { StateBadge } from "../../shared/marking/wording.tsx";
import { useSectionFilter } from "../../shared/sections/filter.tsx";
import { Button } from "../../shared/ui/button.tsx";
import { Choice } from "../../shared/ui/choice.tsx";
import { Callout, EmptyState, ErrorMessage, Loaded } from "../../shared/ui/feedback.tsx";
import { Filters, Page } from "../../shared/ui/page.tsx";
import { type Column, Table } from "../../shared/ui/table.tsx";
import { useUrlChoice } from "../../shared/ui/url-filter.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { ReleaseButton } from "./release-button.tsx";
import { RubricTab } from "./rubric-tab.tsx";
import { useNextWork } from "./use-next-work.ts";
import "../../shared/marking/marking.css";

interface QueueProps {
  param: ExerciseParam;
  queue: MarkingQueue;
}

const TABS = [
  { value: "queue", label: "Queue" },
  { value: "rubric", label: "Rubric" },
] as const;

export default function QueuePage(): ReactNode {
  const param = useExerciseParam();
  return (
    <Loaded query={useQueue(param)}>{(queue) => <Queue param={param} queue={queue} />}</Loaded>
  );
}

function Queue({ param, queue }: QueueProps): ReactNode {
  const { role } = useCourse();
  const [tab, setTab] = useUrlChoice("tab", TABS);
  const next = useNextWork(param);
  const { title, items, rubric, handShare } = queue;
  const marked = items.filter(({ state }) => state === "marked").length;
  const section = useSectionFilter();
  const zip = assignmentApi["work.zip"].$path({
    param,
    query: { ...section, exercise: param.exercise },
  });
  const actions = (
    <>
      <a className="button" href={`/api/v1${zip}`} download>
        <Download />
        Download all
      </a>
      <Link className="button" href={`${queueHref(param)}/similarity`}>
        <Columns2 />
        Copied work
      </Link>
      {role === "instructor" && <ReleaseButton param={param} queue={queue} />}
      {marked < items.length && (
        <Button
          variant="primary"
          icon={PenLine}
          busy={next.isPending}
          onClick={() => next.mutate(undefined)}
        >
          Mark the next
        </Button>
      )}
    </>
  );
  const summary = `${marked} of ${items.length} marked. Feedback is ${rubric.released ? "" : "not "}released.`;
  return (
    <Page title={title} summary={summary} actions={actions}>
      <ErrorMessage error={next.error} />
      {next.data?.attemptId === null && (
        <Callout role="status">Other markers have all the work that is left.</Callout>
      )}
      <Filters>
        <Choice label="Part" look="segments" options={TABS} value={tab} onChange={setTab} />
      </Filters>
      {tab === "queue" && handShare === 0 && (
        <Callout>Hand marks here are feedback alone until the rubric has a weight.</Callout>
      )}
      {tab === "queue" ? (
        <Entries param={param} queue={queue} />
      ) : (
        <RubricTab param={param} queue={queue} />
      )}
    </Page>
  );
}

function Entries({ param, queue: { items, rubric } }: QueueProps): ReactNode {
  const columns: Column<QueueEntry>[] = [
    {
      header: "Student",
      cell: ({ attemptId, name, login }) => (
        <>
          <Link href={workHref(param, attemptId)}>{name}</Link>{" "}
          <span className="muted small">{login}</span>
        </>
      ),
    },
    { header: "Being marked by", fit: true, cell: ({ heldBy }) => heldBy ?? "–" },
    { header: "State", fit: true, cell: ({ state }) => <StateBadge state={state} /> },
    {
      header: "Points",
      fit: true,
      cell: ({ points }) => (points === null ? "–" : `${points} of ${rubric.points}`),
    },
  ];
  return (
    <Table
      label="Marking queue"
      columns={columns}
      rows={items.toSorted((a, b) => a.name.localeCompare(b.name))}
      rowKey={({ attemptId }) => attemptId}
      empty={<EmptyState icon={Inbox} title="Nobody has handed this in yet" />}
    />
  );
}
