import type { ReactNode } from "react";
import { courseApi } from "../../shared/api/client.ts";
import { HistoryTable } from "../../shared/history/history-table.tsx";
import { useSectionFilter } from "../../shared/sections/filter.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { useUrlFilter } from "../../shared/ui/url-filter.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { StudentFilter, StudentLink } from "../students/student-filter.tsx";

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
