import type { RubricItem, RubricView } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { read } from "../../shared/api/client.ts";
import type { ExerciseParam } from "../../shared/marking/href.ts";
import { exerciseApi, refreshMarking } from "../../shared/marking/queries.ts";
import { ActionForm, TextField } from "../../shared/ui/action-form.tsx";
import { Button } from "../../shared/ui/button.tsx";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { Callout, ErrorMessage } from "../../shared/ui/feedback.tsx";
import { plural } from "../../shared/ui/format.ts";

export type UsedItem = RubricView["items"][number];

interface ItemDialogProps {
  param: ExerciseParam;
  /** Left out, the dialog adds one. */
  item?: UsedItem;
  onAdded?(item: RubricItem): void;
  onClose(): void;
}

const itemApi = exerciseApi.rubric.items[":itemId"];

export function ItemDialog({ param, item, onAdded, onClose }: ItemDialogProps): ReactNode {
  const finish = (): Promise<void> => refreshMarking().then(onClose);
  const save = async (field: (name: string) => string): Promise<void> => {
    const json = { remark: field("remark"), points: Number(field("points")) };
    if (item) await itemApi.$put({ param: { ...param, itemId: item.id }, json });
    else {
      const added = await read(exerciseApi.rubric.items.$post({ param, json }));
      onAdded?.(added);
    }
    await finish();
  };
  const remove = useMutation({
    mutationFn: (itemId: string) => itemApi.$delete({ param: { ...param, itemId } }),
    onSuccess: finish,
  });
  const actions = item && (
    <Button variant="danger" busy={remove.isPending} onClick={() => remove.mutate(item.id)}>
      {item.uses > 0 ? `Delete, and take it from ${plural(item.uses, "student")}` : "Delete"}
    </Button>
  );
  return (
    <Dialog title={item ? "Change an item" : "New item"} onClose={onClose} actions={actions}>
      {item && item.uses > 0 && (
        <Callout tone="ask">A change marks {plural(item.uses, "student")} again.</Callout>
      )}
      <ActionForm submit={item ? "Save" : "Add"} onSubmit={save}>
        <TextField data-default label="Remark" name="remark" defaultValue={item?.remark} />
        <TextField
          label="Points"
          hint="Negative takes points away, and 0 is a remark alone."
          name="points"
          type="number"
          step="any"
          defaultValue={item?.points}
        />
      </ActionForm>
      <ErrorMessage error={remove.error} />
    </Dialog>
  );
}
