import type { LmsChanges as Changes, LmsFill } from "@shellyard/protocol";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useId, useState } from "react";
import { courseApi, read } from "../../shared/api/client.ts";
import { useSectionFilter } from "../../shared/sections/filter.tsx";
import { Button } from "../../shared/ui/button.tsx";
import { Callout } from "../../shared/ui/feedback.tsx";
import { plural } from "../../shared/ui/format.ts";
import { type Column, Table } from "../../shared/ui/table.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { Exceptions } from "./lms-rows.tsx";

const TYPING_PAUSE_MS = 300;
const ROWS_AT_FIRST = 100;

const COLUMNS: Column<Changes["changes"][number] & { key: number }>[] = [
  { header: "Student", cell: ({ who }) => who },
  { header: "Column", cell: ({ column }) => column },
  { header: "Now", fit: true, cell: ({ from }) => from || <span className="muted">Empty</span> },
  { header: "Becomes", fit: true, cell: ({ to }) => to },
];

/** The cells that a plan would change. Each request sends the file, so it is debounced. */
export function useLmsChanges({ file, ...plan }: LmsFill): UseQueryResult<Partial<Changes>> {
  const section = useSectionFilter();
  const { id } = useCourse();
  const form = useId();
  const wanted = JSON.stringify(plan);
  const [settled, settle] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(() => settle(wanted), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  return useQuery({
    // The key leaves out the file, which never changes while the form is mounted.
    queryKey: ["lms-changes", form, wanted, section],
    queryFn: () =>
      read(
        courseApi.grades.lms.preview.$post({
          param: { id },
          query: section,
          json: { file, ...plan },
        }),
      ),
    enabled: settled === wanted && isComplete(plan),
    gcTime: 0,
  });
}

export function isComplete({ fills }: Pick<LmsFill, "fills">): boolean {
  return fills.length > 0 && fills.every(({ points }) => points > 0);
}

export function LmsChanges({
  changed = 0,
  changes = [],
  excused = [],
}: Partial<Changes>): ReactNode {
  const [all, showAll] = useState(false);
  const rows = changes
    .slice(0, all ? undefined : ROWS_AT_FIRST)
    .map((cell, key) => ({ ...cell, key }));
  return (
    <>
      <Callout>
        {plural(changed, "cell")} will change.
        {changed > changes.length && ` To see more than ${changes.length}, fill fewer columns.`}
      </Callout>
      <Exceptions
        title={`${plural(excused.length, "excused cell")} will be left unchanged`}
        lines={excused.map(
          ({ line, who, column, from, to }) =>
            `Line ${line}: ${who} keeps ${from} in ${column}, in place of ${to}.`,
        )}
      />
      {rows.length > 0 && (
        <Table
          label="Cells that change"
          columns={COLUMNS}
          rows={rows}
          rowKey={({ key }) => key}
          empty={null}
        />
      )}
      {rows.length < changes.length && (
        <Button onClick={() => showAll(true)}>Show all {changes.length}</Button>
      )}
    </>
  );
}
