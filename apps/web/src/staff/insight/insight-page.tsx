import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { courseApi, read } from "../../shared/api/client.ts";
import { useSectionFilter } from "../../shared/sections/filter.tsx";
import { Loaded } from "../../shared/ui/feedback.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { AssignmentFilter, useAssignmentFilter } from "../assignments/assignment-filter.tsx";
import { decisions, errors, failedChecks, tokenUse } from "./activity-charts.ts";
import { Chart } from "./chart.tsx";
import { completion, hints, timeToSolve, trouble, tutorShare } from "./exercise-charts.ts";
import "./insight.css";

const CHARTS = [
  trouble,
  completion,
  timeToSolve,
  errors,
  failedChecks,
  hints,
  tutorShare,
  decisions,
  tokenUse,
];

export default function InsightPage(): ReactNode {
  const { id } = useCourse();
  const assignmentId = useAssignmentFilter();
  const section = useSectionFilter();
  const query = useQuery({
    queryKey: ["insight", id, assignmentId, section],
    queryFn: () =>
      read(courseApi.insight.$get({ param: { id }, query: { assignmentId, ...section } })),
    placeholderData: keepPreviousData,
    refetchInterval: 30_000,
  });
  return (
    <Page
      title="Insight"
      summary="How the students are doing, and where they stumble."
      actions={<AssignmentFilter />}
    >
      <Loaded query={query}>
        {(insight) => (
          <div className="charts">
            {CHARTS.map((draw) => draw(insight)).map((chart) => (
              <Chart key={chart.title} {...chart} />
            ))}
          </div>
        )}
      </Loaded>
    </Page>
  );
}
