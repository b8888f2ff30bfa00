import {
  notifyManager,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
} from "@tanstack/react-query";
import type { InferRequestType, InferResponseType } from "hono/client";
import { useLocation } from "wouter";
import { api, failedWith, read } from "../api/client.ts";
import { forgetUser, ME, queries } from "../api/queries.ts";

export type Me = InferResponseType<typeof api.me.$get>;
type Credentials = InferRequestType<typeof api.auth.login.$post>["json"];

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

export function useLogIn(): UseMutationResult<void, Error, Credentials> {
  return useMutation({
    // The password is among the variables, and should not outlive the form.
    gcTime: 0,
    async mutationFn(json) {
      // The reply sets a cookie that scripts cannot read. Its token is left unread too.
      await api.auth.login.$post({ json });
      queries.setQueryData(ME, await read(api.me.$get()));
    },
  });
}

export function useLogOut(): UseMutationResult<void, Error, void> {
  const [, navigate] = useLocation();
  return useMutation({
    async mutationFn() {
      await api.auth.logout.$post();
      forgetUser();
      // Queued behind the change of user, or "/" would lead to the last person's home page.
      notifyManager.schedule(() => navigate("/"));
    },
  });
}
