import { useSyncExternalStore } from "react";
import { queries } from "../../../shared/api/queries.ts";
import { useLab } from "../session/lab-context.ts";

/** What was typed in the editor and is not saved. `over` is the version that it began from. */
export interface Edit {
  text: string;
  over: string | null;
}

type Edits = Map<string, Edit>;

// Kept in the query cache, because that is cleared at logout.
const KEY = "unsaved-files";
queries.setQueryDefaults([KEY], { gcTime: Number.POSITIVE_INFINITY, structuralSharing: false });

const listeners = new Set<() => void>();
function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function askIfUnsaved(event: BeforeUnloadEvent): void {
  const all = queries.getQueriesData<Edits>({ queryKey: [KEY] });
  if (all.some(([, edits]) => edits?.size)) event.preventDefault();
}

/** The unsaved edits of this workspace, by path. They outlive the session and a change of page. */
export function useUnsaved(): [Edits, (change: (edits: Edits) => void) => void] {
  const { courseId, assignmentId, exercise } = useLab().session;
  const queryKey = [KEY, courseId, assignmentId, exercise];
  const read = (): Edits | undefined => queries.getQueryData<Edits>(queryKey);
  const update = (change: (edits: Edits) => void): void => {
    const edits = new Map(read());
    change(edits);
    queries.setQueryData(queryKey, edits);
    window.addEventListener("beforeunload", askIfUnsaved);
    for (const listener of listeners) listener();
  };
  return [useSyncExternalStore(subscribe, read) ?? new Map(), update];
}
