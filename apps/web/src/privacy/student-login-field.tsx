import { type ComponentProps, type ReactNode, useId } from "react";
import { useNames } from "../students/student-filter.tsx";
import { TextField } from "../ui/action-form.tsx";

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
