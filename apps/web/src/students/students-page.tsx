import type { MemberView } from "@shellyard/protocol";
import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { courseApi } from "../api/client.ts";
import { usePages } from "../api/queries.ts";
import { useCourse } from "../app/viewer.ts";
import { EmptyState } from "../ui/feedback.tsx";
import { SearchBox } from "../ui/field.tsx";
import { Filters, Page } from "../ui/page.tsx";
import { type Column, PagedTable } from "../ui/table.tsx";
import { useUrlFilter } from "../ui/url-filter.ts";
import { StudentLink, studentHref } from "./student-filter.tsx";

export default function StudentsPage(): ReactNode {
  const { id } = useCourse();
  const [q, search] = useUrlFilter("q");
  const students = usePages(["members", id, "students", q], (cursor) =>
    courseApi.members.$get({ param: { id }, query: { q, role: "student", cursor } }),
  );
  const columns: Column<MemberView>[] = [
    { header: "Name", cell: ({ login, name }) => <StudentLink login={login} name={name} /> },
    { header: "Login", cell: ({ login }) => <code>{login}</code> },
    {
      header: "Records",
      fit: true,
      cell: ({ login }) => (
        <span className="row">
          <Link href={studentHref(id, "history", login)}>Commands</Link>
          <span className="muted" aria-hidden>
            ·
          </span>
          <Link href={studentHref(id, "audit", login)}>Decisions</Link>
        </span>
      ),
    },
  ];
  return (
    <Page title="Students" summary="Open a student to see what they and their tutor have run.">
      <Filters>
        <SearchBox label="Search students" value={q} onSearch={search} />
      </Filters>
      <PagedTable
        label="Students"
        query={students}
        columns={columns}
        rowKey={(student) => student.id}
        empty={<EmptyState icon={Users} title={q ? "No students match" : "No students yet"} />}
      />
    </Page>
  );
}
