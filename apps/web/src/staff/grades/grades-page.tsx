import type { SectionFilter } from "@shellyard/protocol";
import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { Download, FileUp, Table2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { courseApi, read } from "../../shared/api/client.ts";
import { PersonOrderChoice, usePersonOrder } from "../../shared/people/person-order.tsx";
import { useSectionFilter } from "../../shared/sections/filter.tsx";
import { Button } from "../../shared/ui/button.tsx";
import { EmptyState, ErrorMessage, Failure, Loading } from "../../shared/ui/feedback.tsx";
import { SearchBox } from "../../shared/ui/field.tsx";
import { Filters, Page } from "../../shared/ui/page.tsx";
import { useUrlFilter } from "../../shared/ui/url-filter.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { AssignmentFilter, useAssignmentFilter } from "../assignments/assignment-filter.tsx";
import { type Cell, GradeDialog } from "./grade-dialog.tsx";
import { Grid } from "./grid.tsx";
import "../../shared/ui/table.css";
import "./grades.css";

const LATER_PAGE_STUDENTS = 100;

export default function GradesPage(): ReactNode {
  const { id } = useCourse();
  const assignmentId = useAssignmentFilter();
  const [q, search] = useUrlFilter("q");
  const section = useSectionFilter();
  const csv = `/api/v1${courseApi.grades.export.$path({ param: { id }, query: { assignmentId, ...section } })}`;
  const actions = (
    <>
      <a className="button" href={csv} download>
        <Download />
        Export CSV
      </a>
      <Link className="button" data-variant="primary" href={`/courses/${id}/grades/lms`}>
        <FileUp />
        Fill in an LMS file
      </Link>
    </>
  );
  return (
    <Page title="Grades" summary="Choose a mark to override it or comment on it." actions={actions}>
      <Filters>
        <SearchBox label="Search students" value={q} onSearch={search} />
        <AssignmentFilter />
        <PersonOrderChoice />
      </Filters>
      <Gradebook q={q} assignmentId={assignmentId} {...section} />
    </Page>
  );
}

function Gradebook(
  filter: { q: string; assignmentId: string | undefined } & SectionFilter,
): ReactNode {
  const { id } = useCourse();
  const [opened, open] = useState<Cell>();
  const [sort] = usePersonOrder();
  const book = useInfiniteQuery({
    queryKey: ["grades", id, filter, sort],
    queryFn({ pageParam: cursor }) {
      const query = { ...filter, sort, cursor, limit: cursor ? LATER_PAGE_STUDENTS : undefined };
      return read(courseApi.grades.$get({ param: { id }, query }));
    },
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.nextCursor,
    placeholderData: keepPreviousData,
  });
  const [first] = book.data?.pages ?? [];
  if (!first)
    return book.error ? <Failure error={book.error} onRetry={book.refetch} /> : <Loading />;

  if (first.assignments.length === 0 || first.items.length === 0) {
    const nobody = filter.q ? "No student matches" : "No students yet";
    return (
      <div className="table-frame">
        <EmptyState
          icon={Table2}
          title={first.assignments.length ? nobody : "Nothing to grade yet"}
        >
          Each student gets a row, and each exercise of a published assignment a column.
        </EmptyState>
      </div>
    );
  }
  // A row's marks go by position, so a page read after the assignments changed cannot be shown.
  const columns = JSON.stringify(first.assignments);
  const pages = book.data?.pages.filter((page) => JSON.stringify(page.assignments) === columns);
  const isStale = pages?.length !== book.data?.pages.length;
  return (
    <>
      <Grid
        assignments={first.assignments}
        rows={pages?.flatMap((page) => page.items) ?? []}
        onOpen={open}
      />
      <ErrorMessage error={book.error} />
      {(book.hasNextPage || isStale) && (
        <Button
          busy={book.isFetching}
          onClick={() => (isStale ? book.refetch() : book.fetchNextPage())}
        >
          Show more
        </Button>
      )}
      {opened && <GradeDialog {...opened} onClose={() => open(undefined)} />}
    </>
  );
}
