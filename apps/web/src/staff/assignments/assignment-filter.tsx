import type { ReactNode } from "react";
import { useAssignments } from "../../shared/assignments/queries.ts";
import { useUrlFilter } from "../../shared/ui/url-filter.ts";

/** The assignment that the address narrows a page to, if any. */
export function useAssignmentFilter(): string | undefined {
  return useUrlFilter("assignment")[0] || undefined;
}

export function AssignmentFilter(): ReactNode {
  const [chosen, choose] = useUrlFilter("assignment");
  const assignments = useAssignments().data?.filter(({ opensAt }) => opensAt !== null);
  return (
    <select
      className="input"
      aria-label="Assignment"
      value={chosen}
      onChange={(event) => choose(event.target.value)}
    >
      <option value="">All assignments</option>
      {assignments?.map(({ id, title }) => (
        <option key={id} value={id}>
          {title}
        </option>
      ))}
    </select>
  );
}
