import type { AuditFilter } from "@shellyard/protocol";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSearchParams } from "wouter";
import { Button } from "../../shared/ui/button.tsx";
import { Choice } from "../../shared/ui/choice.tsx";
import { SearchBox } from "../../shared/ui/field.tsx";
import { Filters } from "../../shared/ui/page.tsx";
import { useUrlChoice, useUrlFilter } from "../../shared/ui/url-filter.ts";
import { AssignmentFilter } from "../assignments/assignment-filter.tsx";
import { StudentFilter } from "../students/student-filter.tsx";
import { fromLocalTime, toLocalTime } from "./local-time.ts";

const DECISIONS = [
  { value: "", label: "All" },
  { value: "run", label: "Run" },
  { value: "ask", label: "Ask" },
  { value: "refuse", label: "Refuse" },
] as const;

const KINDS = [
  { value: "decision", label: "Decisions" },
  { value: "approval", label: "Approvals" },
  { value: "guardrails", label: "Guardrail changes" },
  { value: "staff", label: "Staff actions" },
  { value: "work", label: "Starts and hand-ins" },
  { value: "erasure", label: "Erasures" },
  { value: "retention", label: "Retention" },
  { value: "all", label: "Every row" },
] as const;

const REVIEWS = [
  { value: "", label: "Reviewed or not" },
  { value: "false", label: "Not reviewed" },
  { value: "true", label: "Reviewed" },
] as const;

/** The filter that the page's address holds. */
export function useAuditFilter(): AuditFilter {
  const [params] = useSearchParams();
  const [kind] = useUrlChoice("kind", KINDS);
  const [decision] = useUrlChoice("decision", DECISIONS);
  const [reviewed] = useUrlChoice("reviewed", REVIEWS);
  const given = (name: string): string | undefined => params.get(name) || undefined;
  return {
    kind,
    decision: (kind === "decision" && decision) || undefined,
    reviewed: reviewed || undefined,
    q: given("q"),
    student: given("student"),
    assignmentId: given("assignment"),
    rule: given("rule"),
    from: given("from"),
    to: given("to"),
  };
}

export function isNarrowed({ kind, ...rest }: AuditFilter): boolean {
  return kind !== "decision" || Object.values(rest).some(Boolean);
}

export function AuditFilters(): ReactNode {
  const filter = useAuditFilter();
  const [, setParams] = useSearchParams();
  const [q, search] = useUrlFilter("q");
  const [rule, setRule] = useUrlFilter("rule");
  const [decision, setDecision] = useUrlChoice("decision", DECISIONS);
  return (
    <Filters>
      <SearchBox label="Search the audit" value={q} onSearch={search} />
      <Select name="kind" label="Kind of row" options={KINDS} />
      <StudentFilter />
      <AssignmentFilter />
      {filter.kind === "decision" && (
        <Choice
          label="Decision"
          look="segments"
          options={DECISIONS}
          value={decision}
          onChange={setDecision}
        />
      )}
      <div className="audit-rule-filter">
        <SearchBox label="Exact rule" value={rule} onSearch={setRule} />
      </div>
      <Select name="reviewed" label="Review" options={REVIEWS} />
      <TimeFilter name="from" label="From" />
      <TimeFilter name="to" label="Until" />
      {isNarrowed(filter) && (
        <Button variant="quiet" icon={X} onClick={() => setParams({})}>
          Clear
        </Button>
      )}
    </Filters>
  );
}

type Option = { value: string; label: string };

function Select(props: {
  name: string;
  label: string;
  options: readonly [Option, ...Option[]];
}): ReactNode {
  const [chosen, choose] = useUrlChoice(props.name, props.options);
  return (
    <select
      className="input"
      aria-label={props.label}
      value={chosen}
      onChange={({ target }) => choose(target.value)}
    >
      {props.options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** Shown in the reader's time zone and kept in UTC, so that a shared address means the same rows. */
function TimeFilter({ name, label }: { name: string; label: string }): ReactNode {
  const [time, setTime] = useUrlFilter(name);
  // A year that is half typed makes no filter, and must not empty the field.
  const [typed, setTyped] = useState<string>();
  return (
    <label className="row">
      <span className="muted">{label}</span>
      <input
        className="input"
        type="datetime-local"
        max="9998-12-31T23:59"
        value={typed ?? toLocalTime(time)}
        onBlur={() => setTyped(undefined)}
        onChange={({ target }) => {
          setTyped(target.value);
          setTime(fromLocalTime(target.value));
        }}
      />
    </label>
  );
}
