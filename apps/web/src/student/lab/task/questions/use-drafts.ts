import type { Answer } from "@shellyard/protocol";
import { useEffect, useState, useSyncExternalStore } from "react";
import { sessionApi } from "../../../../shared/api/client.ts";
import { Drafts } from "./drafts.ts";

/** The answers given on this visit. Any that are unsaved are sent when the page is left. */
export function useDrafts(sessionId: string): Drafts {
  const [drafts] = useState(
    () =>
      new Drafts((question: string, answer: Answer) =>
        sessionApi.answers[":question"].$put(
          { param: { id: sessionId, question }, json: { answer } },
          { init: { keepalive: true } },
        ),
      ),
  );
  useSyncExternalStore(drafts.subscribe, () => drafts.changes);
  useEffect(() => {
    const leave = (): void => drafts.sendNow();
    window.addEventListener("pagehide", leave);
    return () => {
      window.removeEventListener("pagehide", leave);
      leave();
    };
  }, [drafts]);
  return drafts;
}
