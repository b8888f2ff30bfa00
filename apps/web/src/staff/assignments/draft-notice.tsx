import type { AssignmentView } from "@shellyard/protocol";
import { type ReactNode, useState } from "react";
import { Button } from "../../shared/ui/button.tsx";
import { Callout } from "../../shared/ui/feedback.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { PublishDialog } from "./publish-dialog.tsx";
import { datesOf, ShiftDialog } from "./shift-dialog.tsx";

interface DraftNoticeProps {
  drafts: AssignmentView[];
  children: ReactNode;
}

/** Says that there are drafts, and gives an instructor the ways to get them to students. */
export function DraftNotice({ drafts, children }: DraftNoticeProps): ReactNode {
  const { role } = useCourse();
  const [dialog, open] = useState<"shift" | "publish">();
  const close = (): void => open(undefined);
  const dated = drafts.filter((draft) => datesOf(draft).length > 0);
  if (drafts.length === 0) return null;
  const actions = role === "instructor" && (
    <div className="draft-actions row">
      {dated.length > 0 && (
        <Button small onClick={() => open("shift")}>
          Shift dates…
        </Button>
      )}
      <Button small onClick={() => open("publish")}>
        {drafts.length > 1 ? "Publish all…" : "Publish…"}
      </Button>
    </div>
  );
  return (
    <>
      <Callout tone="accent" action={actions}>
        {children}
      </Callout>
      {dialog === "shift" && <ShiftDialog drafts={dated} onClose={close} />}
      {dialog === "publish" && <PublishDialog drafts={drafts} onClose={close} />}
    </>
  );
}
