import {
  type AssignmentChange,
  type AssignmentEffects,
  describeEffects,
  showMark,
} from "@shellyard/protocol";
import { type ReactNode, useState } from "react";
import { read } from "../../shared/api/client.ts";
import {
  assignmentApi,
  refreshAssignments,
  type TabProps,
} from "../../shared/assignments/queries.ts";
import { Button } from "../../shared/ui/button.tsx";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { type Column, Table } from "../../shared/ui/table.tsx";
import { TermsForm } from "./terms-form.tsx";

interface Question {
  effects: AssignmentEffects;
  answer(goAhead: boolean): void;
}

const TOTALS: Column<AssignmentEffects["totals"][number]>[] = [
  { header: "Student", cell: ({ name, student }) => `${name} (${student})` },
  { header: "Now", fit: true, cell: ({ before }) => showMark(before) },
  { header: "After", fit: true, cell: ({ after }) => showMark(after) },
];

export function TermsTab({ assignment, param }: TabProps): ReactNode {
  const { save, question } = useCheckedSave(param);
  return (
    <>
      <TermsForm saved={assignment} onSave={save} />
      {question}
    </>
  );
}

/** Saves a change. One that reaches students' marks is first spelled out, in `question`. */
export function useCheckedSave(param: TabProps["param"]): {
  save(change: AssignmentChange): Promise<void>;
  question: ReactNode;
} {
  const [question, ask] = useState<Question>();
  const save = async (json: AssignmentChange): Promise<void> => {
    const effects = await read(assignmentApi.preview.$post({ param, json }));
    if (describeEffects(effects).length > 0) {
      const goAhead = await new Promise<boolean>((answer) => ask({ effects, answer }));
      ask(undefined);
      if (!goAhead) throw new Error("Nothing was saved.");
    }
    await assignmentApi.$patch({ param, json });
    await refreshAssignments();
  };
  return { save, question: question && <EffectsDialog {...question} /> };
}

function EffectsDialog({ effects, answer }: Question): ReactNode {
  const actions = (
    <>
      <Button data-default onClick={() => answer(false)}>
        Cancel
      </Button>
      <Button variant="primary" onClick={() => answer(true)}>
        Save the change
      </Button>
    </>
  );
  return (
    <Dialog title="This change affects students" actions={actions} onClose={() => answer(false)}>
      <p>{describeEffects(effects).join(" ")}</p>
      {effects.totals.length > 0 && (
        <div className="dialog-list">
          <Table
            label="Totals that change"
            columns={TOTALS}
            rows={effects.totals}
            rowKey={({ student }) => student}
            empty={null}
          />
        </div>
      )}
    </Dialog>
  );
}
