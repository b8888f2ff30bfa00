import { describeMove, plural, type RosterReport } from "@shellyard/protocol";
import type { ReactNode } from "react";
import { Callout } from "../../shared/ui/feedback.tsx";
import { Checkbox } from "../../shared/ui/field.tsx";
import { MarkChanges } from "./mark-changes.tsx";

/** What importing a roster would do to the course's sections. */
export function RosterSectionsNotice(props: {
  sections: RosterReport["sections"];
  skipped: boolean;
  onSkip(skipped: boolean): void;
}): ReactNode {
  const { added, moved, marks } = props.sections;
  if (added.length + moved.length === 0) return null;
  return (
    <Callout tone={marks.length > 0 ? "ask" : undefined}>
      {added.length > 0 && (
        <>
          <strong>The file has {plural(added.length, "new section")}.</strong>
          <p className="roster-names">{added.join(", ")}</p>
        </>
      )}
      {moved.length > 0 && (
        <>
          <strong>It changes the sections of {plural(moved.length, "student")}.</strong>
          <p className="roster-names">
            {moved.map((move) => `${move.name}: ${describeMove(move)}`).join("; ")}
          </p>
          <MarkChanges marks={marks} />
        </>
      )}
      <Checkbox checked={!props.skipped} onChange={(checked) => props.onSkip(!checked)}>
        Use the file's sections
      </Checkbox>
    </Callout>
  );
}
