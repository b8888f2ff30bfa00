import { useMutation } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { api, read } from "../api/client.ts";
import { Button } from "../ui/button.tsx";
import { ErrorMessage } from "../ui/feedback.tsx";
import { useLoginMethods } from "../viewer/me.ts";

/** Leaves for the lab's provider, if it has one, and comes back to this address. */
export function SingleSignOnButton({ connect = false }: { connect?: boolean }): ReactNode {
  const provider = useLoginMethods()?.singleSignOn;
  const leave = useMutation({
    async mutationFn() {
      const next = location.pathname + location.search + location.hash;
      const { url } = await read(api.auth.oidc.start.$post({ json: { next, connect } }));
      location.assign(url);
    },
  });
  if (!provider) return null;
  return (
    <>
      <Button icon={KeyRound} busy={leave.isPending} onClick={() => leave.mutate()}>
        {connect ? "Connect" : "Continue with"} {provider}
      </Button>
      <ErrorMessage error={leave.error} />
    </>
  );
}
