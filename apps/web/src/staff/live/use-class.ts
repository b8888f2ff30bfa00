import { type ClassRow, LIMITS } from "@shellyard/protocol";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { courseApi, read } from "../../shared/api/client.ts";
import { queries } from "../../shared/api/queries.ts";
import { useSectionFilter } from "../../shared/sections/filter.tsx";

const POLL_MS = 1_500;

/**
 * Every student, those who need help first, read again while in view and not `frozen`. Each `view`
 * has a copy of its own, so that one can go on while another is frozen.
 */
export function useClass(id: string, frozen: boolean, view = "list"): UseQueryResult<ClassRow[]> {
  const section = useSectionFilter();
  const queryKey = ["class", id, view, section];
  return useQuery({
    queryKey,
    async queryFn({ signal }) {
      // By id, since a student can move from one page to another between two requests.
      const rows = new Map<string, ClassRow>();
      let cursor: string | undefined;
      do {
        // On arrival a short page is drawn at once, and the rest of the class follows it.
        const arriving = queries.getQueryData(queryKey) === undefined;
        const query = { ...section, cursor, limit: arriving ? undefined : LIMITS.pageItems };
        const page = await read(courseApi.class.$get({ param: { id }, query }));
        for (const row of page.items) rows.set(row.id, row);
        cursor = page.nextCursor ?? undefined;
        // Not after a log-out, which aborts this and must leave nothing in the cache.
        signal.throwIfAborted();
        if (arriving) queries.setQueryData(queryKey, page.items);
      } while (cursor);
      return [...rows.values()];
    },
    refetchInterval: frozen ? false : POLL_MS,
    refetchOnWindowFocus: !frozen,
    refetchOnReconnect: !frozen,
    gcTime: 0,
  });
}

export function refreshClass(id: string): Promise<void> {
  return queries.invalidateQueries({ queryKey: ["class", id] });
}

export function isAtWork({ session }: ClassRow): boolean {
  return session !== null && session.state !== "suspended" && session.state !== "ended";
}
