import { Hammer, Hourglass, Moon, Power } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../../shared/ui/button.tsx";
import { EmptyState, Loading } from "../../../shared/ui/feedback.tsx";
import { useLab } from "../session/lab-context.ts";

/** What stands in for the terminal while the session has no sandbox. */
export function SessionStatus(): ReactNode {
  const { session, conversation, reopen } = useLab();
  const { lastState } = conversation;
  const reason = lastState?.state === session.state ? lastState.reason : undefined;
  const button = (words: string) => (
    <Button variant="primary" onClick={reopen}>
      {words}
    </Button>
  );

  switch (session.state) {
    case "ready":
      return null;
    case "starting":
      return <Loading>Starting your sandbox…</Loading>;
    case "queued":
      if (session.awaitsBuild) {
        return (
          <EmptyState icon={Hammer} title="Your environment is being built">
            That can take some minutes, and is done only once. Your terminal will open by itself.
          </EmptyState>
        );
      }
      return (
        <EmptyState icon={Hourglass} title="Waiting for a sandbox">
          You are number {session.queuePlace ?? 1} in the queue. {reason} Your terminal will open by
          itself.
        </EmptyState>
      );
    case "suspended":
      return (
        <EmptyState icon={Moon} title="Your session is suspended" action={button("Resume")}>
          {reason} Resume to go on where you left off.
        </EmptyState>
      );
    case "ended":
      return (
        <EmptyState
          icon={Power}
          title="This session has ended"
          action={button("Start a new session")}
        >
          {reason ?? "Your workspace is kept for the next one."}
        </EmptyState>
      );
  }
}
