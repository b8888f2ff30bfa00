import type { RecordingView, StoryItem, StoryTopic } from "@shellyard/protocol";
import { Clapperboard, Footprints } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { asciicastUrl, courseApi } from "../../shared/api/client.ts";
import { usePages } from "../../shared/api/queries.ts";
import { Choice } from "../../shared/ui/choice.tsx";
import { EmptyState } from "../../shared/ui/feedback.tsx";
import { Filters, Page } from "../../shared/ui/page.tsx";
import { type Column, PagedTable } from "../../shared/ui/table.tsx";
import { Time } from "../../shared/ui/time.tsx";
import { useUrlChoice, useUrlFilter } from "../../shared/ui/url-filter.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { ExerciseTitle } from "../exercises/exercise-title.tsx";
import { clock } from "../replay/cast.ts";
import { StudentFilter, studentHref, useNames } from "../students/student-filter.tsx";
import { StoryEntry, StoryKind } from "./story-entry.tsx";
import "./story.css";

const TOPICS = [
  { value: "all", label: "Everything" },
  { value: "files", label: "Tutor's changes to files" },
  { value: "tutor", label: "Tutor's commands" },
  { value: "typed", label: "Typed" },
  { value: "chat", label: "Chat" },
  { value: "checks", label: "Checks" },
  { value: "recordings", label: "Recordings" },
] as const;

const NOTHING: Record<StoryTopic, string> = {
  all: "They have not used the lab yet",
  files: "No change of the tutor's to their files is recorded",
  tutor: "The tutor has proposed no commands",
  typed: "They have typed no commands",
  chat: "There are no messages",
  checks: "They have asked for no checks",
};

const WHERE: Column<{ exercise: string | null }> = {
  header: "Exercise",
  fit: true,
  cell: ({ exercise }) => (
    <span className="muted">
      <ExerciseTitle slug={exercise} />
    </span>
  ),
};

const COLUMNS: Column<StoryItem>[] = [
  { header: "Time", fit: true, cell: ({ event }) => <Time at={event.at} /> },
  { header: "Kind", fit: true, cell: (item) => <StoryKind {...item} /> },
  { header: "What happened", cell: (item) => <StoryEntry {...item} /> },
  WHERE,
];

const studentApi = courseApi.students[":login"];

export default function StoryPage(): ReactNode {
  const { id } = useCourse();
  const [login] = useUrlFilter("student");
  const [topic, setTopic] = useUrlChoice("topic", TOPICS);
  const name = useNames().get(login) ?? login;
  const param = { id, login: encodeURIComponent(login) };
  const audit = login && (
    <Link className="button" href={studentHref(id, "audit", login)}>
      In the audit
    </Link>
  );
  return (
    <Page
      title={name || "A student's story"}
      summary="What happened in all of their sessions, newest first."
      actions={audit}
    >
      <Filters>
        <StudentFilter />
        <div className="story-topics">
          <Choice label="Show" look="segments" options={TOPICS} value={topic} onChange={setTopic} />
        </div>
      </Filters>
      {!login ? (
        <EmptyState icon={Footprints} title="Choose a student" />
      ) : topic === "recordings" ? (
        <Recordings key={login} param={param} />
      ) : (
        <Timeline key={`${login} ${topic}`} param={param} topic={topic} />
      )}
    </Page>
  );
}

type StudentProps = { param: { id: string; login: string } };

function Timeline({ param, topic }: StudentProps & { topic: StoryTopic }): ReactNode {
  const story = usePages<StoryItem>(["story", param, topic], (cursor) =>
    studentApi.story.$get({ param, query: { topic, cursor } }),
  );
  return (
    <PagedTable
      label="Timeline"
      query={story}
      columns={COLUMNS}
      rowKey={({ sessionId, event }) => `${sessionId} ${event.seq}`}
      empty={<EmptyState icon={Footprints} title={NOTHING[topic]} />}
    />
  );
}

function Recordings({ param }: StudentProps): ReactNode {
  const recordings = usePages(["recordings", param], (cursor) =>
    studentApi.recordings.$get({ param, query: { cursor } }),
  );
  const columns: Column<RecordingView>[] = [
    { header: "Started", fit: true, cell: ({ startedAt }) => <Time at={startedAt} /> },
    { ...WHERE, fit: false },
    { header: "Terminal", fit: true, cell: ({ terminal }) => terminal },
    { header: "Commands", fit: true, cell: ({ commands }) => commands },
    {
      header: "Length",
      fit: true,
      cell: ({ startedAt, endedAt }) =>
        clock((Date.parse(endedAt) - Date.parse(startedAt)) / 1_000),
    },
    {
      header: "Recording",
      fit: true,
      cell: ({ id }) => (
        <div className="row">
          <Link href={`/courses/${param.id}/replay/${id}`}>Replay</Link>
          <a href={asciicastUrl(param.id, id)} download>
            Download
          </a>
        </div>
      ),
    },
  ];
  return (
    <PagedTable
      label="Recordings"
      query={recordings}
      columns={columns}
      rowKey={({ id }) => id}
      empty={<EmptyState icon={Clapperboard} title="Their terminal has no recordings" />}
    />
  );
}
