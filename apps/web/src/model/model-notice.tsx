import type { ReactNode } from "react";
import { Link } from "wouter";
import { useViewer } from "../app/viewer.ts";
import { Callout } from "../ui/feedback.tsx";
import { useReadiness } from "./queries.ts";

/** Says when the model is not ready, and otherwise nothing. */
export function ModelNotice(): ReactNode {
  const { isAdmin } = useViewer().me.user;
  const { data } = useReadiness();
  if (!data || data.state === "ready") return null;
  if (data.state === "cold") return <Callout role="status">{data.message}</Callout>;
  return (
    <Callout role="status">
      <strong>The model is not ready.</strong> {data.message} The built-in tutor answers for now.{" "}
      {isAdmin && <Link href="/model">Set up the model</Link>}
    </Callout>
  );
}
