import type { ReactNode } from "react";
import { courseApi } from "../api/client.ts";
import { useCourse } from "../app/viewer.ts";
import { useSectionFilter } from "../sections/filter.tsx";
import { StudentFilter, StudentLink } from "../students/student-filter.tsx";
import { Page } from "../ui/page.tsx";
import { useUrlFilter } from "../ui/url-filter.ts";
import { HistoryTable } from "./history-table.tsx";

export default function CourseHistoryPage(): ReactNode {
  const { id } = useCourse();
  const [student] = useUrlFilter("student");
  const section = useSectionFilter();
  return (
    <Page title="History" summary="Every command run in this course, by a student or by the tutor.">
      <HistoryTable
        scope={[id, student, section.sectionId ?? ""]}
        load={(query) =>
          courseApi.history.$get({ param: { id }, query: { ...query, ...section, student } })
        }
        studentColumn={{
          header: "Student",
          fit: true,
          cell: (item) => <StudentLink login={item.student} />,
        }}
      >
        <StudentFilter />
      </HistoryTable>
    </Page>
  );
}
