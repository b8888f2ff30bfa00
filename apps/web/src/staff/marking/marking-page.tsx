import type { MarkingSummary } from "@shellyard/protocol";
import { useQuery } from "@tanstack/react-query";
import { PenLine } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { courseApi, read } from "../../shared/api/client.ts";
import { queueHref } from "../../shared/marking/href.ts";
import { useSectionFilter } from "../../shared/sections/filter.tsx";
import { Badge } from "../../shared/ui/badge.tsx";
import { EmptyState, Loaded } from "../../shared/ui/feedback.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { type Column, Table } from "../../shared/ui/table.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";

export default function MarkingPage(): ReactNode {
  const { id } = useCourse();
  const section = useSectionFilter();
  const query = useQuery({
    queryKey: ["marking", "summary", id, section],
    queryFn: () => read(courseApi.marking.$get({ param: { id }, query: section })),
  });
  const columns: Column<MarkingSummary>[] = [
    { header: "Assignment", cell: ({ assignment }) => assignment },
    {
      header: "Exercise",
      cell: (row) => <Link href={queueHref({ id, ...row })}>{row.title}</Link>,
    },
    { header: "Handed in", fit: true, cell: ({ handedIn }) => handedIn },
    { header: "Marked", fit: true, cell: ({ byHand, marked }) => (byHand ? marked : "–") },
    {
      header: "Second looks",
      fit: true,
      cell: ({ secondLooks }) =>
        secondLooks ? <Badge tone="ask">{secondLooks} waiting</Badge> : "–",
    },
    {
      header: "Feedback",
      fit: true,
      cell: ({ byHand, released }) =>
        released ? <Badge tone="run">Released</Badge> : byHand ? <Badge>Not released</Badge> : "–",
    },
  ];
  return (
    <Page title="Marking" summary="Choose an exercise to read, mark or compare what was handed in.">
      <Loaded query={query}>
        {({ items }) => (
          <Table
            label="Exercises to mark"
            columns={columns}
            rows={items}
            rowKey={(row) => `${row.assignmentId} ${row.exercise}`}
            empty={
              <EmptyState icon={PenLine} title="Nothing to mark yet">
                Each exercise of a published assignment gets a row.
              </EmptyState>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}
