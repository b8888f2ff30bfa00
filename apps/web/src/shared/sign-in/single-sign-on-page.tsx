import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, read } from "../api/client.ts";
import { PUBLIC } from "../api/queries.ts";
import { ErrorMessage, Loading } from "../ui/feedback.tsx";
import { preference } from "../ui/preference.ts";
import { ASK_ONCE } from "../viewer/me.ts";
import { EarlierAccountStep } from "./earlier-account.tsx";
import { SignInLayout } from "./sign-in-layout.tsx";

/** So that someone is asked about an earlier account once, and not at every login. */
const useAskedUser = preference<string>("asked-about-earlier-account", "");

/** Where the provider sends the browser back to. */
export default function SingleSignOnPage(): ReactNode {
  const [askedUser, setAskedUser] = useAskedUser();
  const { data: next, error } = useQuery({
    ...ASK_ONCE,
    queryKey: [PUBLIC, "single-sign-on"],
    async queryFn() {
      const { next } = await read(api.auth.oidc.finish.$post({ json: { query: location.search } }));
      const { user, account } = await read(api.me.$get());
      if (account.hasEarlierAccount && askedUser !== user.id) {
        setAskedUser(user.id);
        return next;
      }
      location.replace(next);
      return null;
    },
  });
  if (next) return <EarlierAccountStep onDone={() => location.replace(next)} />;
  return (
    <SignInLayout title="Single sign-on" footer={error && <a href="/">Go to the start</a>}>
      {error ? <ErrorMessage error={error} /> : <Loading>Logging you in…</Loading>}
    </SignInLayout>
  );
}
