import {
  handPoints,
  type MarkingRequest,
  type RubricView,
  type WorkToMark,
} from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { Pencil, Plus } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import type { AttemptParam, ExerciseParam } from "../../shared/marking/href.ts";
import { attemptApi, refreshMarking } from "../../shared/marking/queries.ts";
import { Points } from "../../shared/marking/wording.tsx";
import { Button, IconButton } from "../../shared/ui/button.tsx";
import { useDraft } from "../../shared/ui/draft.ts";
import { ErrorMessage } from "../../shared/ui/feedback.tsx";
import { Field } from "../../shared/ui/field.tsx";
import { ItemDialog, type UsedItem } from "./item-dialog.tsx";
import { NumberField } from "./number-field.tsx";
import { useMarkingKeys } from "./use-marking-keys.ts";
import { useNextWork } from "./use-next-work.ts";

interface MarkFormProps {
  param: ExerciseParam & AttemptParam;
  rubric: RubricView;
  saved: WorkToMark["marking"];
  readOnly: boolean;
}

const ITEM_KEYS = [..."1234567890"];

export function MarkForm({ param, rubric, saved, readOnly }: MarkFormProps): ReactNode {
  // A draft keeps the revision that it began from, so that a colleague's later mark is not overwritten.
  const [draft, setDraft] = useDraft<MarkingRequest>("marking");
  const [edited, edit] = useState<{ item?: UsedItem }>();
  const commentBox = useRef<HTMLTextAreaElement>(null);
  const { attemptId: _marked, ...stored } = saved;
  const given = draft ?? stored;
  const itemIds = given.itemIds.filter((id) => rubric.items.some((item) => item.id === id));
  const change = (part: Partial<MarkingRequest>): void =>
    setDraft((now) => ({ ...(now ?? stored), ...part }));
  const toggle = (id: string): void =>
    setDraft((now = stored) => {
      const others = now.itemIds.filter((other) => other !== id);
      return { ...now, itemIds: now.itemIds.includes(id) ? others : [...others, id] };
    });

  const next = useNextWork(param);
  const save = useMutation({
    async mutationFn(goOn: boolean) {
      await attemptApi.marking.$put({ param, json: { ...given, itemIds } }).finally(refreshMarking);
      setDraft(() => undefined);
      if (goOn) await next.mutateAsync(param.attemptId);
    },
  });
  const isBusy = save.isPending || next.isPending;
  const itemKeys = rubric.items.map(({ id }, at) => [ITEM_KEYS[at], () => toggle(id)]);
  const editingKeys = {
    ...Object.fromEntries(itemKeys),
    a: () => edit({}),
    c: () => commentBox.current?.focus(),
    "Ctrl+Enter": () => save.mutate(true),
  };
  useMarkingKeys(
    isBusy ? {} : { n: () => next.mutate(param.attemptId), ...(!readOnly && editingKeys) },
  );

  return (
    <>
      <fieldset className="stack" disabled={readOnly}>
        <legend className="visually-hidden">Hand mark</legend>
        <p className="hand-points" role="status">
          <strong>{handPoints(rubric, given)}</strong> of {rubric.points} points
        </p>
        <ul className="rubric-items">
          {rubric.items.map((item, at) => (
            <li key={item.id} className="row">
              <label className="row">
                <input
                  type="checkbox"
                  checked={itemIds.includes(item.id)}
                  aria-keyshortcuts={ITEM_KEYS[at]}
                  onChange={() => toggle(item.id)}
                />
                {ITEM_KEYS[at] && <kbd aria-hidden>{ITEM_KEYS[at]}</kbd>}
                <span className="said">{item.remark}</span>
                <Points points={item.points} />
              </label>
              <IconButton
                small
                label={`Change ${item.remark}`}
                icon={Pencil}
                onClick={() => edit({ item })}
              />
            </li>
          ))}
          <li>
            <Button small variant="quiet" icon={Plus} onClick={() => edit({})}>
              New item <kbd aria-hidden>A</kbd>
            </Button>
          </li>
        </ul>
        <NumberField
          label="Points for this student alone"
          value={given.adjustment}
          onChange={(adjustment) => change({ adjustment })}
        />
        <Field
          label={
            <>
              Comment <kbd aria-hidden>C</kbd>
            </>
          }
        >
          {(control) => (
            <textarea
              {...control}
              ref={commentBox}
              rows={3}
              value={given.comment}
              onChange={(event) => change({ comment: event.target.value })}
            />
          )}
        </Field>
      </fieldset>
      {draft && (
        <p className="row muted">
          <span className="fill">Unsaved changes</span>
          <Button small onClick={() => setDraft(() => undefined)}>
            Discard
          </Button>
        </p>
      )}
      <ErrorMessage error={save.error ?? next.error} />
      <div className="row wrap">
        {!readOnly && (
          <>
            <Button variant="primary" busy={isBusy} onClick={() => save.mutate(true)}>
              Save and go on
            </Button>
            <Button busy={isBusy} onClick={() => save.mutate(false)}>
              Save
            </Button>
          </>
        )}
        <Button busy={isBusy} onClick={() => next.mutate(param.attemptId)}>
          Skip
        </Button>
      </div>
      <p className="muted small">
        <kbd>Ctrl</kbd> <kbd>Enter</kbd> saves and goes on, <kbd>N</kbd> skips, and <kbd>Esc</kbd>{" "}
        leaves a field. A line's number adds a comment.
      </p>
      {edited && (
        <ItemDialog
          param={param}
          {...edited}
          onAdded={({ id }) => toggle(id)}
          onClose={() => edit(undefined)}
        />
      )}
    </>
  );
}
