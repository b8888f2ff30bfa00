import type { ReactNode } from "react";
import { Markdown } from "../../../shared/ui/markdown.tsx";
import { Spinner } from "../../../shared/ui/spinner.tsx";
import { useLab } from "../session/lab-context.ts";

/** A turn under way. It is outside the log, so a screen reader hears each message once, whole. */
export function Progress(): ReactNode {
  const { session, conversation } = useLab();
  const { draft, modelPlace } = conversation;
  let doing = "Working…";
  if (session.state !== "ready") doing = "Waiting for your sandbox…";
  else if (modelPlace) doing = `Waiting for the model: you are number ${modelPlace} in line.`;
  return (
    <>
      {draft && <Markdown text={draft} />}
      <p className="row muted small" role="status">
        <Spinner />
        {doing}
      </p>
    </>
  );
}
