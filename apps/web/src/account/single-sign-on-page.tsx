import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, read } from "../api/client.ts";
import { PUBLIC } from "../api/queries.ts";
import { ErrorMessage, Loading } from "../ui/feedback.tsx";
import { ASK_ONCE } from "./account.ts";
import { Entrance } from "./entrance.tsx";

/** Where the provider sends the browser back to. */
export default function SingleSignOnPage(): ReactNode {
  const { error } = useQuery({
    ...ASK_ONCE,
    queryKey: [PUBLIC, "single-sign-on"],
    async queryFn() {
      const { next } = await read(api.auth.oidc.finish.$post({ json: { query: location.search } }));
      location.replace(next);
      return null;
    },
  });
  return (
    <Entrance title="Single sign-on" footer={error && <a href="/">Go to the start</a>}>
      {error ? <ErrorMessage error={error} /> : <Loading>Logging you in…</Loading>}
    </Entrance>
  );
}
