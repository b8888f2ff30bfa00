import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { queries } from "../api/queries.ts";
import { Button } from "./button.tsx";
import { useDraft } from "./draft.ts";
import { ErrorMessage } from "./feedback.tsx";
import "./page.css";

interface SaveFormProps<Value> {
  /** Tells it from another on the same page. */
  name?: string;
  saved: Value;
  /** Gets only the edited fields, so as not to overwrite a colleague's edit. Updates `saved`. */
  onSave(edits: Partial<Value>): Promise<unknown>;
  readOnly?: boolean;
  children(value: Value, change: (part: Partial<Value>) => void): ReactNode;
}

/** A form over one stored object. Edits outlive a refused save, a refresh and leaving the page. */
export function SaveForm<Value extends object>(props: SaveFormProps<Value>): ReactNode {
  const [edits, setEdits] = useDraft<Partial<Value>>(props.name ?? "");
  const value = { ...props.saved, ...edits };
  const save = useMutation({
    mutationFn: (sent: Partial<Value> | undefined) => props.onSave(sent ?? {}),
    // What was typed while the request was under way is still unsaved.
    onSuccess: (_, sent) => setEdits((now) => (now === sent ? undefined : now)),
  });
  const discard = (): void => {
    setEdits(() => undefined);
    save.reset();
    // Someone else may have saved meanwhile, which is often why the edits are given up.
    void queries.invalidateQueries();
  };

  const unsaved = edits !== undefined;
  useEffect(() => {
    if (!unsaved) return;
    const ask = (event: Event): void => event.preventDefault();
    window.addEventListener("beforeunload", ask);
    return () => window.removeEventListener("beforeunload", ask);
  }, [unsaved]);

  return (
    <form
      className="stack"
      // With every field disabled, a keyboard would have nothing here to focus and scroll from.
      tabIndex={props.readOnly ? 0 : undefined}
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate(edits);
      }}
    >
      <fieldset className="stack" disabled={props.readOnly}>
        {props.children(value, (part) => setEdits((now) => ({ ...now, ...part })))}
      </fieldset>
      {!props.readOnly && (
        <div className="save-bar row">
          <ErrorMessage error={save.error} />
          <span className="muted" role="status">
            {unsaved ? "Unsaved changes" : save.isSuccess && "Saved"}
          </span>
          {unsaved && <Button onClick={discard}>Discard</Button>}
          <Button type="submit" variant="primary" busy={save.isPending}>
            Save
          </Button>
        </div>
      )}
    </form>
  );
}
