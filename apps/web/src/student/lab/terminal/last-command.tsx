import type { ReactNode } from "react";
import { ExitBadge } from "../../../shared/ui/badge.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { useInExam } from "../../exams/in-exam.ts";
import { hasFailed, WhyButton } from "../chat/why-button.tsx";
import { useLab } from "../session/lab-context.ts";

/** The command that the student typed last, with help one click away. */
export function LastCommand(): ReactNode {
  const { conversation, openDialog } = useLab();
  const inExam = useInExam();
  if (!conversation.lastTyped || inExam) return null;
  const { command, exitCode } = conversation.lastTyped;
  const failed = hasFailed(exitCode);
  return (
    <div className="last-command row">
      {failed && <ExitBadge exitCode={exitCode} />}
      <code className="fill muted">{command}</code>
      {failed && <WhyButton />}
      <Button small variant="quiet" onClick={() => openDialog({ name: "explain", command })}>
        Explain
      </Button>
    </div>
  );
}
