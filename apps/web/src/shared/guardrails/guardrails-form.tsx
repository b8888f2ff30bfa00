import type { GuardrailLists, GuardrailsEdit } from "@shellyard/protocol";
import type { ReactNode } from "react";
import { SaveForm } from "../ui/save-form.tsx";

interface GuardrailsFormProps<Value> {
  name?: string;
  saved: Value;
  onSave(edit: GuardrailsEdit<Value>): Promise<unknown>;
  readOnly?: boolean;
  children(value: Value, change: (part: Partial<Value>) => void): ReactNode;
}

/** Sends each edited list with the list that the editing began from, so that the lab can merge. */
export function GuardrailsForm<Value extends GuardrailLists>({
  children,
  ...form
}: GuardrailsFormProps<Value>): ReactNode {
  return (
    <SaveForm<Value & { base?: GuardrailLists }> {...form}>
      {({ base, ...value }, change) =>
        children(value as Value, (part) => {
          const lists = Object.entries(value).filter(
            ([name, it]) => name in part && Array.isArray(it),
          );
          change({ ...part, base: { ...Object.fromEntries(lists), ...base } });
        })
      }
    </SaveForm>
  );
}
