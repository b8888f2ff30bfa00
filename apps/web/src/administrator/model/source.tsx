import type { ModelSettingsView } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "../../shared/api/client.ts";
import { Button } from "../../shared/ui/button.tsx";
import { ConfirmDialog } from "../../shared/ui/dialog.tsx";
import { Callout } from "../../shared/ui/feedback.tsx";

interface SourceProps {
  source: ModelSettingsView["source"];
  onChanged(): Promise<void>;
}

/** Says whether the page's settings or the environment's are in force, with a button to revert. */
export function Source({ source, onChanged }: SourceProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const forget = useMutation({
    mutationFn: () => api.model.$delete(),
    onSuccess: () => onChanged().then(() => setAsking(false)),
  });
  if (source === "environment") {
    return <Callout>These come from the environment. Once you save here, this page wins.</Callout>;
  }
  const back = (
    <Button small onClick={() => setAsking(true)}>
      Use the environment
    </Button>
  );
  return (
    <>
      <Callout action={back}>These were saved here, and win over the environment.</Callout>
      {asking && (
        <ConfirmDialog
          title="Use the environment's settings?"
          confirm="Forget these settings"
          action={forget}
          onConfirm={() => forget.mutate()}
          onClose={() => setAsking(false)}
        >
          <p>The endpoint, model, tool mode and key that were saved here are forgotten.</p>
        </ConfirmDialog>
      )}
    </>
  );
}
