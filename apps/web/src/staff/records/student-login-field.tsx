import { type ComponentProps, type ReactNode, useId } from "react";
import { TextField } from "../../shared/ui/action-form.tsx";
import { useNames } from "../students/student-filter.tsx";

/** Suggests the course's members, and takes the login of someone who has left too. */
export function StudentLoginField(
  props: Pick<ComponentProps<"input">, "value" | "onChange"> & { label: string },
): ReactNode {
  const names = useNames();
  const listId = useId();
  return (
    <>
      <TextField {...props} name="login" list={listId} />
      <datalist id={listId}>
        {[...names].map(([value, name]) => (
          <option key={value} value={value} label={name} />
        ))}
      </datalist>
    </>
  );
}
