import type { ReactNode } from "react";
import { Link } from "wouter";
import { Callout, Loaded } from "../ui/feedback.tsx";
import { useViewer } from "../viewer/viewer.ts";
import { useReadiness } from "./queries.ts";

/** Says when the model is slow or failing, and otherwise nothing. */
export function ModelNotice(): ReactNode {
  const { isAdmin } = useViewer().me.user;
  const { data } = useReadiness();
  if (!data || data.state === "ready" || data.state === "untried") return null;
  if (data.state === "cold") return <Callout role="status">{data.message}</Callout>;
  return (
    <Callout role="status">
      <strong>The model is not ready.</strong> {data.message} Each message is still sent to it
      first. If that fails, the built-in tutor steps in.{" "}
      {isAdmin && <Link href="/model">Set up the model</Link>}
    </Callout>
  );
}

const TONES = { ready: "run", untried: "neutral", cold: "neutral", unavailable: "refuse" } as const;

/** Shows the model's state, even when it is working. */
export function ModelState(): ReactNode {
  return (
    <Loaded query={useReadiness()}>
      {({ state, message }) => (
        <Callout role="status" tone={TONES[state]}>
          {message}
        </Callout>
      )}
    </Loaded>
  );
}
