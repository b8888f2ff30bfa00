import type { AssignmentView, LmsPreview } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { Download, ListChecks } from "lucide-react";
import { type ReactNode, useState } from "react";
import { courseApi } from "../../shared/api/client.ts";
import { useSectionFilter } from "../../shared/sections/filter.tsx";
import { Button } from "../../shared/ui/button.tsx";
import { Callout, EmptyState, ErrorMessage, Loaded } from "../../shared/ui/feedback.tsx";
import { Checkbox } from "../../shared/ui/field.tsx";
import { plural } from "../../shared/ui/format.ts";
import { Section } from "../../shared/ui/page.tsx";
import { saveAs } from "../../shared/ui/save-as.ts";
import { type Column, Table } from "../../shared/ui/table.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { isComplete, LmsChanges, useLmsChanges } from "./lms-changes.tsx";
import {
  type Destination,
  destinationAt,
  type Source,
  sourcesOf,
  suggestDestination,
} from "./lms-plan.ts";
import { LmsRows } from "./lms-rows.tsx";

const ADVICE = {
  Canvas: "Upload it under Grades, Import. Canvas asks what to do with a new column.",
  Blackboard: "Upload it under Gradebook, Upload. Create any new column in Blackboard first.",
  Brightspace: "Upload it under Grades, Import. Names and addresses are left out, as it asks.",
  Moodle: "Upload it under Grades, Import. Map the students' column, and only those filled here.",
};

interface LmsFormProps {
  name: string;
  /** In base64. */
  file: string;
  preview: LmsPreview;
  assignments: AssignmentView[];
}

export function LmsForm({ name, file, preview, assignments }: LmsFormProps): ReactNode {
  const { id } = useCourse();
  const [byExercise, setByExercise] = useState(false);
  const [zeroForMissing, setZeroForMissing] = useState(false);
  const [matchNames, setMatchNames] = useState(false);
  const [chosen, setChosen] = useState<Record<string, Destination>>({});
  const rows = sourcesOf(assignments, byExercise).map((source) => ({
    ...source,
    ...(chosen[source.key] ?? suggestDestination(source, preview.columns)),
  }));
  const fills = rows
    .filter(({ column }) => column !== "")
    .map(({ assignmentId, exercise, column, points }) => ({
      assignmentId,
      exercise,
      column: column === "new" ? null : Number(column),
      points: Number(points),
    }));
  const json = { file, fills, zeroForMissing, matchNames };
  const section = useSectionFilter();
  const changes = useLmsChanges(json);
  const fill = useMutation({
    async mutationFn() {
      const reply = await courseApi.grades.lms.$post({ param: { id }, query: section, json });
      // A workbook comes back as CSV.
      saveAs(
        await reply.blob(),
        name.replace(/\.xlsx$/i, ".csv").replace(/(\.\w+)?$/, "-filled$1"),
      );
    },
  });

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        fill.mutate();
      }}
    >
      <Section title="Students" summary="Matched by address, user name or number.">
        <LmsRows {...preview} />
        {preview.byName.length > 0 && (
          <Checkbox checked={matchNames} onChange={setMatchNames}>
            Fill the rows that match only a name or an unconfirmed login
          </Checkbox>
        )}
      </Section>
      <Section
        title="Columns"
        summary="A mark is scaled to its column's points. The other columns stay as they are."
      >
        <Table
          label="Columns"
          columns={planColumns(preview, (key, to) => setChosen({ ...chosen, [key]: to }))}
          rows={rows}
          rowKey={({ key }) => key}
          empty={<EmptyState icon={ListChecks} title="No assignment is published yet" />}
        />
        <Checkbox checked={byExercise} onChange={setByExercise}>
          A column for each exercise
        </Checkbox>
        <Checkbox checked={zeroForMissing} onChange={setZeroForMissing}>
          Give 0 to students with no mark, where the cell is empty
        </Checkbox>
        {preview.lms && <Callout>{ADVICE[preview.lms]}</Callout>}
      </Section>
      {isComplete(json) && (
        <Section title="Changes" summary="Cells that already hold something come first.">
          <Loaded query={changes}>{(found) => <LmsChanges {...found} />}</Loaded>
        </Section>
      )}
      <div className="save-bar row">
        <ErrorMessage error={fill.error} />
        <span className="muted" role="status">
          {plural(fills.length, "column")} to fill
        </span>
        <Button
          type="submit"
          variant="primary"
          icon={Download}
          busy={fill.isPending}
          disabled={fills.length === 0}
        >
          Download the filled file
        </Button>
      </div>
    </form>
  );
}

function planColumns(
  { columns, canAddColumns }: LmsPreview,
  choose: (key: string, to: Destination) => void,
): Column<Source & Destination>[] {
  return [
    { header: "Marks for", cell: ({ title }) => title },
    {
      header: "Go in",
      cell: ({ key, title, column }) => (
        <select
          className="input"
          aria-label={`Column for ${title}`}
          value={column}
          onChange={({ target }) => choose(key, destinationAt(target.value, columns))}
        >
          <option value="">No column</option>
          {columns.map((each) => (
            <option key={each.column} value={each.column}>
              {each.title}
            </option>
          ))}
          {canAddColumns && <option value="new">A new column</option>}
        </select>
      ),
    },
    {
      header: "Out of",
      fit: true,
      cell: ({ key, title, column, points }) => (
        <input
          className="input grade-points"
          aria-label={`Points for ${title}`}
          type="number"
          min={0.01}
          step="any"
          required
          disabled={column === ""}
          value={points}
          onChange={({ target }) => choose(key, { column, points: target.value })}
        />
      ),
    },
  ];
}
