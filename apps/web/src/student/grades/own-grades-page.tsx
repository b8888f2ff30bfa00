import { type Gradebook, type GradeView, showMark } from "@shellyard/protocol";
import { useQuery } from "@tanstack/react-query";
import { Award } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { courseApi, read } from "../../shared/api/client.ts";
import { Weight } from "../../shared/assignments/progress.tsx";
import { feedbackHref } from "../../shared/marking/href.ts";
import { Badge } from "../../shared/ui/badge.tsx";
import { EmptyState, Loaded } from "../../shared/ui/feedback.tsx";
import { Page, Section } from "../../shared/ui/page.tsx";
import { type Column, Table } from "../../shared/ui/table.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import "./own-grades.css";

const COLUMNS: Column<GradeView & { slug: string; title: string; weight: number; href: string }>[] =
  [
    {
      header: "Exercise",
      cell: ({ title, weight }) => (
        <>
          {title} <Weight weight={weight} />
        </>
      ),
    },
    { header: "Mark", fit: true, cell: (grade) => <Mark {...grade} /> },
    {
      header: "Comment",
      cell: ({ comment, hasFeedback, href }) => (
        <>
          <p className="grade-comment">{comment}</p>
          {hasFeedback && <Link href={href}>Read the feedback</Link>}
        </>
      ),
    },
  ];

export default function OwnGradesPage(): ReactNode {
  const { id } = useCourse();
  const query = useQuery({
    queryKey: ["grades", id, "mine"],
    queryFn: () => read(courseApi.grades.mine.$get({ param: { id } })),
  });
  return (
    <Page
      narrow
      title="My grades"
      summary="Your best attempt counts, with any part that staff mark by hand, unless they have set the mark."
    >
      <Loaded query={query}>{(book) => <Assignments {...book} />}</Loaded>
    </Page>
  );
}

function Assignments({ assignments, items: [me] }: Gradebook): ReactNode {
  const { id: courseId } = useCourse();
  if (assignments.length === 0) return <EmptyState icon={Award} title="No assignments yet" />;
  return assignments.map(({ id, title, exercises }, at) => {
    const { mark = null, exercises: grades = [] } = me?.assignments[at] ?? {};
    const rows = grades.flatMap((grade, part) =>
      exercises[part]
        ? {
            ...exercises[part],
            ...grade,
            href: feedbackHref({ id: courseId, assignmentId: id, exercise: exercises[part].slug }),
          }
        : [],
    );
    return (
      <Section
        key={id}
        title={title}
        summary={mark === null ? "No marks yet" : `${showMark(mark)} in all`}
      >
        <Table
          label={title}
          columns={COLUMNS}
          rows={rows}
          rowKey={({ slug }) => slug}
          empty={null}
        />
      </Section>
    );
  });
}

function Mark({ mark, earned, override, late, held, collected, awaitsHand }: GradeView): ReactNode {
  return (
    <span className="row">
      {held ? <Badge>Held</Badge> : showMark(mark)}
      {collected && <Badge tone="accent">Collected</Badge>}
      {override === null ? (
        late && <Badge tone="ask">Late</Badge>
      ) : (
        <Badge tone="accent">Set by staff</Badge>
      )}
      {awaitsHand && <Badge>Hand mark to come</Badge>}
      {override !== null && earned !== null && (
        <span className="muted small">earned {showMark(earned)}</span>
      )}
    </span>
  );
}
