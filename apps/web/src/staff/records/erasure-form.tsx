import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { courseApi, read } from "../../shared/api/client.ts";
import { queries } from "../../shared/api/queries.ts";
import { Button } from "../../shared/ui/button.tsx";
import { ConfirmDialog } from "../../shared/ui/dialog.tsx";
import { Callout } from "../../shared/ui/feedback.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { useNames } from "../students/student-filter.tsx";
import { StudentLoginField } from "./student-login-field.tsx";

export function ErasureForm(): ReactNode {
  const { id } = useCourse();
  const names = useNames();
  const [typed, setTyped] = useState("");
  const [asking, setAsking] = useState(false);
  const login = typed.trim();
  const erase = useMutation({
    mutationFn: (student: string) =>
      read(courseApi.erasures.$post({ param: { id }, json: { student } })),
    onSuccess() {
      setAsking(false);
      setTyped("");
      // The cached data of other pages may still include the erased student.
      queries.removeQueries({ type: "inactive" });
      return queries.invalidateQueries({ queryKey: ["members", id] });
    },
  });

  return (
    <form
      className="action-form stack"
      onSubmit={(event) => {
        event.preventDefault();
        erase.reset();
        setAsking(true);
      }}
    >
      <StudentLoginField
        label="Student's login"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <div className="row">
        <Button type="submit">Erase…</Button>
      </div>
      {erase.data && (
        <Callout tone="run" role="status">
          Erased {erase.variables} from this course.{" "}
          {erase.data.accountDeleted
            ? "Their account is deleted too."
            : "Their account is not this course's alone, so it remains until an administrator deletes it."}
        </Callout>
      )}
      {asking && (
        <ConfirmDialog
          title={`Erase ${names.get(login) ?? login}?`}
          confirm="Erase for good"
          action={erase}
          onConfirm={() => erase.mutate(login)}
          onClose={() => setAsking(false)}
        >
          <p>
            {login} leaves the course at once. Their files, marks, commands, chat and recordings are
            deleted, and their rows of the audit are blanked. This cannot be undone.
          </p>
          <p className="muted">Export the grades first if you must keep theirs.</p>
        </ConfirmDialog>
      )}
    </form>
  );
}
