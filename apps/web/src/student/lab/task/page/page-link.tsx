import type { ReactNode } from "react";
import { Link } from "wouter";
import { exerciseHref, useAssignments } from "../../../../shared/assignments/queries.ts";
import { useLab } from "../../session/lab-context.ts";
import { goToHeading } from "./use-place.ts";

interface PageLinkProps {
  exercise: string | undefined;
  anchor: string | undefined;
  children: ReactNode;
}

/** A link to a heading here, or to another page. One that the reader cannot open is only text. */
export function PageLink({ exercise, anchor, children }: PageLinkProps): ReactNode {
  const { courseId, assignmentId, exercise: here } = useLab().session;
  const assignments = useAssignments().data ?? [];
  const hash = anchor ? `#${encodeURIComponent(anchor)}` : "";
  if (!exercise || exercise === here) {
    if (!anchor) return children;
    return (
      <a
        href={hash}
        onClick={(event) => {
          event.preventDefault();
          goToHeading(anchor)?.focus();
        }}
      >
        {children}
      </a>
    );
  }
  const holders = assignments.filter(({ exercises }) =>
    exercises.some(({ slug }) => slug === exercise),
  );
  const holder = holders.find(({ id }) => id === assignmentId) ?? holders[0];
  if (assignmentId && !holder) return children;
  const href = exerciseHref(courseId, exercise, assignmentId ? holder?.id : undefined);
  return <Link href={`${href}${hash}`}>{children}</Link>;
}
