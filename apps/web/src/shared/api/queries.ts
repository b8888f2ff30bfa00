import type { Page } from "@shellyard/protocol";
import {
  type InfiniteData,
  keepPreviousData,
  MutationCache,
  QueryCache,
  QueryClient,
  type QueryKey,
  type UseInfiniteQueryResult,
  useInfiniteQuery,
} from "@tanstack/react-query";
import { failedWith, read } from "./client.ts";

/** The key of the signed-in person, whose data is null when nobody is. */
export const ME = ["me"];

/** The key prefix of queries that need no login. They stay cached when the user changes. */
export const PUBLIC = "public";

export const queries = new QueryClient({
  queryCache: new QueryCache({ onError: noticeLostAccess }),
  mutationCache: new MutationCache({ onError: noticeLostAccess }),
  defaultOptions: {
    // A browser that thinks itself offline may still reach a lab on the same machine or network.
    queries: {
      networkMode: "always",
      retry: (failures, error) => failures < 2 && failedWith(error, "offline", "unavailable"),
    },
    mutations: { networkMode: "always" },
  },
});

/** Shows the login form, and keeps nothing of one person's for the next at this computer. */
export function forgetUser(): void {
  queries.setQueryData(ME, null);
  queries.removeQueries({ predicate: ({ queryKey: [key] }) => key !== ME[0] && key !== PUBLIC });
  // Session storage holds unsent messages. Some browsers block it.
  try {
    sessionStorage.clear();
  } catch {}
}

function noticeLostAccess(error: Error): void {
  if (failedWith(error, "unauthenticated")) forgetUser();
  // "Not found" is how a course answers someone who has just been removed from it.
  if (failedWith(error, "second_factor_required", "exam_running", "not_found"))
    void queries.invalidateQueries({ queryKey: ME });
}

/** A list of the API, a page at a time. The old rows stay while those for a new key load. */
export function usePages<Item>(
  queryKey: QueryKey,
  fetchPage: (cursor: string | undefined) => Promise<{ json(): Promise<Page<Item>> }>,
  options: { refetchInterval?: number } = {},
): UseInfiniteQueryResult<InfiniteData<Page<Item>>> {
  return useInfiniteQuery({
    ...options,
    queryKey,
    queryFn: ({ pageParam }) => read(fetchPage(pageParam)),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.nextCursor,
    placeholderData: keepPreviousData,
  });
}
