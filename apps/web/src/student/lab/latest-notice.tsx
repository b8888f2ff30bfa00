import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "../../shared/ui/button.tsx";
import { Callout } from "../../shared/ui/feedback.tsx";
import { useLab } from "./session/lab-context.ts";

/** The lab's notices, such as that a file was not saved, show in the chat, which an exam lacks. */
export function LatestNotice(): ReactNode {
  const notice = useLab().conversation.entries.findLast((entry) => entry.type === "session.notice");
  const [dismissed, dismiss] = useState(0);
  if (!notice || notice.seq <= dismissed) return null;
  const action = <IconButton label="Dismiss" icon={X} onClick={() => dismiss(notice.seq)} />;
  return (
    <Callout tone="ask" role="status" action={action}>
      {notice.data.text}
    </Callout>
  );
}
