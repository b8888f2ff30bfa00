import type { ReactNode } from "react";
import { Callout } from "../ui/feedback.tsx";
import { useViewer } from "../viewer/viewer.ts";

/** Tells someone why a course that lists them is missing, and why their login has changed. */
export function SetAsideNotice(): ReactNode {
  if (useViewer().me.account.proof !== "set-aside") return null;
  return (
    <Callout tone="ask">
      <strong>The login that you joined with has since been listed by staff.</strong> To show that
      it is yours, open your invitation while you are logged in here, or ask your instructor to
      confirm you. You keep your work.
    </Callout>
  );
}
