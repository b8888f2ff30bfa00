import type { UseQueryResult } from "@tanstack/react-query";
import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Tone } from "./badge.tsx";
import { Button } from "./button.tsx";
import { Spinner } from "./spinner.tsx";
import "./feedback.css";

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
  action?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children, action }: EmptyStateProps): ReactNode {
  return (
    <div className="empty-state">
      <span className="empty-icon">
        <Icon />
      </span>
      <strong>{title}</strong>
      {children && <p className="muted">{children}</p>}
      {action}
    </div>
  );
}

export function Loading({ children = "Loading…" }: { children?: ReactNode }): ReactNode {
  return (
    <div className="loading row muted" role="status">
      <Spinner />
      {children}
    </div>
  );
}

export function Failure({ error, onRetry }: { error: Error; onRetry(): unknown }): ReactNode {
  return (
    <div className="failure" role="alert">
      <EmptyState
        icon={CircleAlert}
        title="That did not load"
        action={<Button onClick={() => onRetry()}>Try again</Button>}
      >
        {error.message}
      </EmptyState>
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children(data: Data): ReactNode;
}

/** Shows a query's loading and error states. Data once shown stays through a failed refresh. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failure error={query.error} onRetry={query.refetch} /> : <Loading />;
}

const CALLOUT_ICONS = {
  neutral: Info,
  accent: Info,
  run: CircleCheck,
  ask: TriangleAlert,
  refuse: CircleAlert,
};

interface CalloutProps {
  tone?: Tone;
  role?: "alert" | "status";
  action?: ReactNode;
  children: ReactNode;
}

export function Callout({ tone = "neutral", role, action, children }: CalloutProps): ReactNode {
  const Icon = CALLOUT_ICONS[tone];
  return (
    <div className="callout" data-tone={tone} role={role}>
      <Icon />
      <div>{children}</div>
      {action}
    </div>
  );
}

/** Why an action failed, or nothing if it did not. */
export function ErrorMessage({ error }: { error: Error | null }): ReactNode {
  return (
    error && (
      <Callout tone="refuse" role="alert">
        {error.message}
      </Callout>
    )
  );
}
