import { type AttentionView, LIMITS } from "@shellyard/protocol";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Hand, X } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useId, useState } from "react";
import { read, sessionApi } from "../../../shared/api/client.ts";
import { queries } from "../../../shared/api/queries.ts";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { Callout, ErrorMessage } from "../../../shared/ui/feedback.tsx";
import { Field } from "../../../shared/ui/field.tsx";
import { preference } from "../../../shared/ui/preference.ts";
import { useCourse } from "../../../shared/viewer/viewer.ts";
import { useLab } from "../session/lab-context.ts";
import "./attention.css";

const POLL_MS = 2_000;
const names = new Intl.ListFormat("en");
/** The time of the last message from staff that was put away. */
const useDismissed = preference<string>("staff-message", "");

const keyOf = (id: string): string[] => ["attention", id];

function useAttention(id: string): AttentionView | undefined {
  return useQuery({
    queryKey: keyOf(id),
    queryFn: (): Promise<AttentionView> => read(sessionApi.attention.$get({ param: { id } })),
    // An event says when a watch begins, and none when it ends.
    refetchInterval: ({ state: { data, error } }) =>
      error || data?.hand || data?.watchers.length ? POLL_MS : false,
  }).data;
}

/** Tells the student who is watching, and what staff last said, whether or not the chat is open. */
export function StaffBanner(): ReactNode {
  const { session, conversation, refresh } = useLab();
  const watchers = useAttention(session.id)?.watchers ?? [];
  const [dismissed, dismiss] = useDismissed();
  const message = conversation.entries.findLast((entry) => entry.type === "staff.message");
  const lastAction = conversation.entries.findLast((entry) => entry.type === "staff.action")?.seq;

  const catchUp = useEffectEvent(async () => {
    refresh();
    // A first load that is under way may be from before the action, and would not be made again.
    await queries.cancelQueries({ queryKey: keyOf(session.id) });
    await queries.invalidateQueries({ queryKey: keyOf(session.id) });
  });
  useEffect(() => {
    if (lastAction) void catchUp();
  }, [lastAction]);

  return (
    <div className="staff-banner" role="status">
      {watchers.length > 0 && (
        <Callout tone="ask">
          <strong>{names.format(watchers)}</strong> {watchers.length > 1 ? "are" : "is"} watching
          your terminal, and cannot type in it.
        </Callout>
      )}
      {message && message.at > dismissed && (
        <Callout
          tone="accent"
          action={<IconButton label="Dismiss" icon={X} onClick={() => dismiss(message.at)} />}
        >
          <strong>{message.data.from}:</strong> {message.data.text}
        </Callout>
      )}
    </div>
  );
}

export function HandButton(): ReactNode {
  const { id } = useLab().session;
  const { role } = useCourse();
  const raised = Boolean(useAttention(id)?.hand);
  const [asking, setAsking] = useState(false);
  const [note, setNote] = useState("");
  const formId = useId();
  const move = useMutation({
    mutationFn: (): Promise<AttentionView> =>
      raised
        ? read(sessionApi.hand.$delete({ param: { id } }))
        : read(sessionApi.hand.$put({ param: { id }, json: { note } })),
    onSuccess(attention) {
      queries.setQueryData(keyOf(id), attention);
      setAsking(false);
      setNote("");
    },
  });
  if (role !== "student") return null;

  const submit = (
    <Button variant="primary" type="submit" form={formId} busy={move.isPending}>
      Raise my hand
    </Button>
  );
  return (
    <>
      <Button
        small
        variant={raised ? "primary" : "quiet"}
        icon={Hand}
        onClick={() => (raised ? move.mutate() : setAsking(true))}
      >
        {raised ? "Lower hand" : "Raise hand"}
      </Button>
      {asking && (
        <Dialog title="Ask for help" actions={submit} onClose={() => setAsking(false)}>
          <form
            id={formId}
            onSubmit={(event) => {
              event.preventDefault();
              move.mutate();
            }}
          >
            <Field label="What is it about?" hint="Optional. Only your course's staff see it.">
              {(control) => (
                <input
                  {...control}
                  data-default
                  maxLength={LIMITS.handNoteChars}
                  value={note}
                  onChange={(event) => setNote(event.target.value)}
                />
              )}
            </Field>
          </form>
          <ErrorMessage error={move.error} />
        </Dialog>
      )}
    </>
  );
}
