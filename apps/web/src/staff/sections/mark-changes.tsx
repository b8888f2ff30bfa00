import { plural, type SectionEffects, showMark } from "@shellyard/protocol";
import type { ReactNode } from "react";
import { type Column, Table } from "../../shared/ui/table.tsx";

type Change = SectionEffects["marks"][number] & { place: number };

const COLUMNS: Column<Change>[] = [
  { header: "Student", cell: ({ name }) => name },
  { header: "Exercise", cell: ({ assignment, exercise }) => `${assignment}: ${exercise}` },
  { header: "Now", fit: true, cell: ({ before }) => showMark(before) },
  { header: "After", fit: true, cell: ({ after }) => showMark(after) },
];

/** Whose marks a change of section would change. */
export function MarkChanges({ marks }: Pick<SectionEffects, "marks">): ReactNode {
  if (marks.length === 0) return <p>No mark changes.</p>;
  const students = new Set(marks.map(({ student }) => student)).size;
  return (
    <>
      <p>With other due times, marks change for {plural(students, "student")}. All work is kept.</p>
      <div className="dialog-list">
        <Table
          label="Marks that change"
          columns={COLUMNS}
          rows={marks.map((change, place) => ({ ...change, place }))}
          rowKey={({ place }) => String(place)}
          empty={null}
        />
      </div>
    </>
  );
}
