import type { AlikePair, ForeignValue, SimilarityReport } from "@shellyard/protocol";
import { useQuery } from "@tanstack/react-query";
import { CircleCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { read } from "../../shared/api/client.ts";
import { attemptHref } from "../../shared/assignments/queries.ts";
import { type ExerciseParam, queueHref } from "../../shared/marking/href.ts";
import { exerciseApi, useExerciseParam } from "../../shared/marking/queries.ts";
import { useSectionFilter } from "../../shared/sections/filter.tsx";
import { Button } from "../../shared/ui/button.tsx";
import { Callout, EmptyState, Loaded } from "../../shared/ui/feedback.tsx";
import { plural } from "../../shared/ui/format.ts";
import { Page } from "../../shared/ui/page.tsx";
import { ShellText } from "../../shared/ui/shell-text.tsx";
import { type Column, Table } from "../../shared/ui/table.tsx";
import { SideBySide } from "./side-by-side.tsx";

interface ReportProps {
  param: ExerciseParam;
  report: SimilarityReport;
}

const keyOf = ({ first, second }: AlikePair): string => `${first.login} ${second.login}`;

export default function SimilarityPage(): ReactNode {
  const param = useExerciseParam();
  const section = useSectionFilter();
  const query = useQuery({
    queryKey: ["similarity", param, section],
    queryFn: ({ signal }) =>
      read(exerciseApi.similarity.$get({ param, query: section }, { init: { signal } })),
    // Each report reads the whole class's work.
    refetchOnWindowFocus: false,
  });
  const summary = query.data && <Link href={queueHref(param)}>{query.data.title}</Link>;
  return (
    <Page title="Copied work" summary={summary}>
      <Callout>
        This is evidence and no verdict, and it changes no mark. Students who work alone can write
        alike: read the work, and how it was done, before you speak to anyone.
      </Callout>
      <Loaded query={query}>
        {(report) => (
          <>
            <Pairs param={param} report={report} />
            <Values param={param} report={report} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Pairs({ param, report }: ReportProps): ReactNode {
  const { pairs, pairCount, students, compared, withoutStart } = report;
  const [opened, open] = useState<AlikePair>();
  const columns: Column<AlikePair>[] = [
    { header: "Students", cell: ({ first, second }) => `${first.name} and ${second.name}` },
    { header: "In common", fit: true, cell: ({ share }) => `${Math.floor(share * 100)}%` },
    { header: "Tokens", fit: true, cell: ({ tokens }) => tokens },
    {
      header: "Scripts",
      fit: true,
      cell: (pair) => (
        <Button small onClick={() => open(pair)}>
          Side by side
        </Button>
      ),
    },
  ];
  return (
    <>
      <div>
        <h2>Alike scripts</h2>
        <p className="muted small">
          {compared} of {plural(students, "student")} wrote enough code of their own to compare.
          Starter code, the solutions and what much of the class wrote do not count.
          {withoutStart > 0 && ` The starting files of ${withoutStart} were not kept.`}
          {pairCount > pairs.length &&
            ` These are the ${pairs.length} most alike of ${pairCount} pairs.`}
        </p>
      </div>
      <Table
        label="Alike scripts"
        columns={columns}
        rows={pairs}
        rowKey={keyOf}
        empty={<EmptyState icon={CircleCheck} title="No scripts are alike" />}
      />
      {opened && <SideBySide param={param} pair={opened} onClose={() => open(undefined)} />}
    </>
  );
}

function Values({ param, report }: ReportProps): ReactNode {
  const columns: Column<ForeignValue>[] = [
    { header: "Student", cell: ({ name }) => name },
    { header: "Handed in", cell: ({ value }) => <ShellText text={value} /> },
    {
      header: "Where",
      cell: ({ attemptId, attempt, path }) => (
        <Link href={attemptHref(param, attemptId)}>
          Attempt {attempt}, {path ?? "the answer"}
        </Link>
      ),
    },
    {
      header: "In the variant of",
      cell: ({ owners, ownerCount }) =>
        owners.map(({ name }) => name).join(", ") +
        (ownerCount > owners.length ? ` and ${ownerCount - owners.length} more` : ""),
    },
  ];
  return (
    <>
      <div>
        <h2>Values from another variant</h2>
        <p className="muted small">
          Each is in another student's task, files or answer, and nowhere in what this student was
          given.
        </p>
      </div>
      <Table
        label="Values from another variant"
        columns={columns}
        rows={report.foreignValues}
        rowKey={({ login, value }) => `${login} ${value}`}
        empty={<EmptyState icon={CircleCheck} title="Nobody handed one in" />}
      />
    </>
  );
}
