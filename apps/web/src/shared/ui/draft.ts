import { useReducer } from "react";
import { useLocation } from "wouter";
import { queries } from "../api/queries.ts";

// Kept in the query cache, because that is cleared at logout.
queries.setQueryDefaults(["draft"], { gcTime: Number.POSITIVE_INFINITY, structuralSharing: false });

type Update<Value> = (now: Value | undefined) => Value | undefined;

/** State that is still there after a visit to another page. `name` is unique within this one. */
export function useDraft<Value>(
  name: string,
): [Value | undefined, (update: Update<Value>) => void] {
  const queryKey = ["draft", useLocation()[0], name];
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const change = (update: Update<Value>): void => {
    const next = update(queries.getQueryData(queryKey));
    if (next === undefined) queries.removeQueries({ queryKey });
    else queries.setQueryData(queryKey, next);
    redraw();
  };
  return [queries.getQueryData(queryKey), change];
}
