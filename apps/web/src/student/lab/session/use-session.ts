import type { SessionView } from "@shellyard/protocol";
import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { read, sessionApi } from "../../../shared/api/client.ts";
import { queries } from "../../../shared/api/queries.ts";
import { type Conversation, follow, NO_CONVERSATION } from "./conversation.ts";
import { followEvents, type SessionUpdate } from "./follow-events.ts";

const CHANGES_SESSION: SessionUpdate["type"][] = [
  "session.state",
  "cwd.changed",
  "terminals.changed",
  "turn.ended",
];
const CHANGES_FILES: SessionUpdate["type"][] = [
  "files.changed",
  "command.finished",
  "change.undone",
  "change.redone",
];

/** No event says that the queue has moved, or that the tutor is no longer paused. */
function pollInterval(session: SessionView | undefined): number | false {
  if (session?.state === "queued") return 2_000;
  return session?.tutorPaused ? 5_000 : false;
}

export function refreshSession(id: string): void {
  void queries.invalidateQueries({ queryKey: ["session", id] });
}

/** Reads again the folders and files that are on the screen. */
export function refreshFiles(sessionId: string): void {
  void queries.invalidateQueries({ queryKey: ["files", sessionId] });
}

export function rememberSession(session: SessionView): void {
  queries.setQueryData(["session", session.id], session);
}

/** A session and its conversation, kept up to date from its events. */
export function useSession(opened: SessionView): {
  session: SessionView;
  conversation: Conversation;
} {
  const { id } = opened;
  const [conversation, setConversation] = useState(NO_CONVERSATION);
  const { data: session } = useQuery({
    queryKey: ["session", id],
    queryFn: (): Promise<SessionView> => read(sessionApi.$get({ param: { id } })),
    initialData: opened,
    refetchOnMount: false,
    refetchInterval: ({ state }) => pollInterval(state.data),
  });

  useEffect(
    () =>
      followEvents(id, {
        onUpdates(batch) {
          setConversation((before) => batch.reduce(follow, before));
          if (batch.some(({ type }) => CHANGES_SESSION.includes(type))) refreshSession(id);
          // Asking for files wakes a session, so none are asked for once it has stopped.
          const state = batch.findLast((update) => update.type === "session.state")?.data.state;
          const changed =
            state === "ready" || batch.some(({ type }) => CHANGES_FILES.includes(type));
          if (changed && (state ?? "ready") === "ready") refreshFiles(id);
        },
        onGap: () => refreshSession(id),
      }),
    [id],
  );

  return { session, conversation };
}
