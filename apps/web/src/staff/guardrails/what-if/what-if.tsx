import type { Guardrails, WhatIfResult } from "@shellyard/protocol";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { courseApi, read } from "../../../shared/api/client.ts";
import { Callout, Loaded } from "../../../shared/ui/feedback.tsx";
import { Section } from "../../../shared/ui/page.tsx";
import { ShellText } from "../../../shared/ui/shell-text.tsx";
import { type Column, Table } from "../../../shared/ui/table.tsx";
import { useCourse } from "../../../shared/viewer/viewer.ts";
import { useNames } from "../../students/student-filter.tsx";
import { DecisionChange, DecisionReason } from "./comparison.tsx";
import { useSettled } from "./use-settled.ts";

export interface Draft {
  saved: Guardrails;
  /** The guardrails as the form has them. */
  value: Guardrails;
}

type Difference = WhatIfResult["differences"][number];

const COLUMNS: Column<Difference>[] = [
  {
    header: "Command",
    cell: (row) => (
      <>
        <ShellText text={row.command} />
        <DecisionReason {...row.after} />
        <ProposedFor {...row} />
      </>
    ),
  },
  { header: "Would be", fit: true, cell: (row) => <DecisionChange {...row} /> },
];

/** What the unsaved changes would have meant for the commands that the tutor has proposed. */
export function WhatIf(draft: Draft): ReactNode {
  const { id } = useCourse();
  const { saved, value: change } = useSettled(draft);
  const enforced = ({ notes, ...rest }: Guardrails): string => JSON.stringify(rest);
  const changed = enforced(saved) !== enforced(change);
  const result = useQuery({
    queryKey: ["what-if", id, enforced(saved), enforced(change)],
    queryFn: ({ signal }) =>
      read(
        courseApi.guardrails["what-if"].$post(
          { param: { id }, json: { change } },
          { init: { signal } },
        ),
      ),
    enabled: changed,
  });
  return (
    <Section
      title="What if"
      summary="The tutor's latest commands, judged again against each student's saved files."
    >
      {changed ? (
        <Loaded query={result}>{(found) => <Differences {...found} />}</Loaded>
      ) : (
        <p className="muted">
          Change something above to see, before you save, what it would decide differently.
        </p>
      )}
    </Section>
  );
}

function Differences({ examined, differences }: WhatIfResult): ReactNode {
  if (examined === 0) {
    return (
      <Callout role="status">
        The tutor has proposed no commands in this course yet. Try one below.
      </Callout>
    );
  }
  return (
    <>
      <Callout role="status" tone={differences.length > 0 ? "ask" : "neutral"}>
        {differences.length || "None"} of the latest {examined} distinct commands would be decided
        differently.
      </Callout>
      {differences.length > 0 && (
        <Table
          label="Decided differently"
          columns={COLUMNS}
          rows={differences}
          rowKey={({ seq }) => seq}
          empty={null}
        />
      )}
    </>
  );
}

function ProposedFor({ student, times }: Difference): ReactNode {
  const name = useNames().get(student) ?? student;
  return (
    <p className="muted small">{times > 1 ? `${times} times, last for ${name}` : `For ${name}`}</p>
  );
}
