import {
  notifyManager,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
} from "@tanstack/react-query";
import type { InferResponseType } from "hono/client";
import { useLocation } from "wouter";
import { useLocationProperty } from "wouter/use-browser-location";
import { api, failedWith, read } from "../api/client.ts";
import { forgetUser, ME, PUBLIC, queries } from "../api/queries.ts";

export type Me = InferResponseType<typeof api.me.$get>;

/** Options for a query that spends or reveals a secret: it is neither repeated nor kept. */
export const ASK_ONCE = {
  retry: false,
  gcTime: 0,
  refetchOnWindowFocus: false,
  refetchOnReconnect: false,
} as const;

export function useMe(): UseQueryResult<Me | null> {
  return useQuery({
    queryKey: ME,
    queryFn: () =>
      read(api.me.$get()).catch((error) => {
        if (!failedWith(error, "unauthenticated")) throw error;
        forgetUser();
        return null;
      }),
  });
}

/** Call after a change to the user's courses or roles. */
export function refreshMe(): Promise<void> {
  return queries.invalidateQueries({ queryKey: ME });
}

/** Call after logging in. It clears the cache, which may hold the previous user's data. */
export async function loadSignedInUser(): Promise<void> {
  const me = await read(api.me.$get());
  forgetUser();
  queries.setQueryData(ME, me);
}

export function useLoginMethods(): InferResponseType<typeof api.auth.methods.$get> | undefined {
  return useQuery({ queryKey: [PUBLIC, "methods"], queryFn: () => read(api.auth.methods.$get()) })
    .data;
}

/** What follows the `#` of the address, where links carry their secrets. */
export function useFragment(): string {
  return useLocationProperty(() => location.hash.slice(1));
}

export function useLogOut({ everywhere = false } = {}): UseMutationResult<void, Error, void> {
  const [, navigate] = useLocation();
  return useMutation({
    async mutationFn() {
      await api.auth[everywhere ? "logout-everywhere" : "logout"].$post();
      forgetUser();
      // Queued behind the change of user, or "/" would lead to the last person's home page.
      notifyManager.schedule(() => navigate("/"));
    },
  });
}
