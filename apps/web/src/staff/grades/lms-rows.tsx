import type { LmsPreview } from "@shellyard/protocol";
import type { ReactNode } from "react";
import { Callout } from "../../shared/ui/feedback.tsx";
import { plural } from "../../shared/ui/format.ts";

/** Which student each row of the file matches, and everyone who would be left out. */
export function LmsRows({ lms, matched, byName, unmatched, absent }: LmsPreview): ReactNode {
  return (
    <>
      <Callout tone={matched > 0 ? "run" : "ask"} role="status">
        {plural(matched, "row")} of this {lms ?? "gradebook"} file matched a student.
      </Callout>
      <Exceptions
        title={`${plural(byName.length, "row")} matched only a name, or a login typed in with a join code`}
        lines={byName.map(({ line, who, login }) => `Line ${line}: ${who} may be ${login}.`)}
      />
      <Exceptions
        title={`${plural(unmatched.length, "row")} will be left unchanged`}
        lines={unmatched.map(({ line, who, reason }) => `Line ${line}: ${who} ${reason}.`)}
      />
      <Exceptions
        title={`The file lacks ${plural(absent.length, "student")} of this course`}
        lines={absent}
      />
    </>
  );
}

export function Exceptions({ title, lines }: { title: string; lines: string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <Callout tone="ask">
      <details open={lines.length <= 5}>
        <summary>{title}</summary>
        <ul>
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </details>
    </Callout>
  );
}
