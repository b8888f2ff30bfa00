import { type MarkingQueue, type RubricTerms, showMark } from "@shellyard/protocol";
import { ListChecks, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ExerciseParam } from "../../shared/marking/href.ts";
import { exerciseApi, refreshMarking } from "../../shared/marking/queries.ts";
import { Points } from "../../shared/marking/wording.tsx";
import { Button } from "../../shared/ui/button.tsx";
import { EmptyState } from "../../shared/ui/feedback.tsx";
import { Checkbox } from "../../shared/ui/field.tsx";
import { Section } from "../../shared/ui/page.tsx";
import { SaveForm } from "../../shared/ui/save-form.tsx";
import { type Column, Table } from "../../shared/ui/table.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { ItemDialog, type UsedItem } from "./item-dialog.tsx";
import { NumberField } from "./number-field.tsx";

interface RubricTabProps {
  param: ExerciseParam;
  queue: MarkingQueue;
}

export function RubricTab(props: RubricTabProps): ReactNode {
  return (
    <>
      <Items {...props} />
      <Terms {...props} />
    </>
  );
}

function Items({ param, queue }: RubricTabProps): ReactNode {
  const [edited, edit] = useState<{ item?: UsedItem }>();
  const columns: Column<UsedItem>[] = [
    { header: "Remark", cell: ({ remark }) => <p className="said">{remark}</p> },
    { header: "Points", fit: true, cell: ({ points }) => <Points points={points} /> },
    { header: "Students", fit: true, cell: ({ uses }) => uses },
    {
      header: "Actions",
      fit: true,
      cell: (item) => (
        <Button small aria-label={`Change ${item.remark}`} onClick={() => edit({ item })}>
          Change
        </Button>
      ),
    },
  ];
  return (
    <Section title="Items" summary="Remarks that you give again and again, each with its points.">
      <Table
        label="Rubric items"
        columns={columns}
        rows={queue.rubric.items}
        rowKey={({ id }) => id}
        empty={
          <EmptyState icon={ListChecks} title="No items yet">
            Add them here, or while you mark.
          </EmptyState>
        }
      />
      <div>
        <Button icon={Plus} onClick={() => edit({})}>
          New item
        </Button>
      </div>
      {edited && <ItemDialog param={param} {...edited} onClose={() => edit(undefined)} />}
    </Section>
  );
}

function Terms({ param, queue: { rubric, handShare } }: RubricTabProps): ReactNode {
  const { role } = useCourse();
  const save = async (json: Partial<RubricTerms>): Promise<void> => {
    await exerciseApi.rubric.$patch({ param, json });
    await refreshMarking();
  };
  const summary = `Staff give ${showMark(handShare)} of this exercise's mark, and the checks the rest.`;
  return (
    <SaveForm<RubricTerms> saved={rubric} onSave={save} readOnly={role !== "instructor"}>
      {(terms, change) => (
        <Section title="Terms" summary={summary}>
          <NumberField
            label="Weight (%)"
            hint="With 0, only the points of written answers are given by hand."
            value={terms.weight}
            onChange={(weight) => change({ weight })}
          />
          <NumberField
            label="Full points"
            hint="What a full hand mark is worth, in the points of the items."
            value={terms.points}
            onChange={(points) => change({ points })}
          />
          <Checkbox checked={terms.startsFull} onChange={(startsFull) => change({ startsFull })}>
            Start from full points, and not from none
          </Checkbox>
          <Checkbox checked={terms.namesHidden} onChange={(namesHidden) => change({ namesHidden })}>
            Hide students' names while marking
          </Checkbox>
        </Section>
      )}
    </SaveForm>
  );
}
