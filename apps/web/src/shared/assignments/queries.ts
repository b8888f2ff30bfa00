import type { AssignmentView } from "@shellyard/protocol";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { courseApi, read } from "../api/client.ts";
import { queries } from "../api/queries.ts";
import { useCourse } from "../viewer/viewer.ts";

export const assignmentApi = courseApi.assignments[":assignmentId"];

/** The path parameters of one assignment's routes. */
export interface AssignmentParam {
  id: string;
  assignmentId: string;
}

/** What each part of an assignment's page is given. */
export interface TabProps {
  assignment: AssignmentView;
  param: AssignmentParam;
}

export interface DraftsDialogProps {
  drafts: AssignmentView[];
  onClose(): void;
}

export function useAssignments(): UseQueryResult<AssignmentView[]> {
  const { id } = useCourse();
  return useQuery({
    queryKey: ["assignments", id],
    queryFn: async () => (await read(courseApi.assignments.$get({ param: { id } }))).items,
  });
}

export function useAssignment(param: AssignmentParam): UseQueryResult<AssignmentView> {
  return useQuery({
    queryKey: ["assignments", param],
    queryFn: () => read(assignmentApi.$get({ param })),
  });
}

/** Refetches every query under the key "assignments". */
export function refreshAssignments(): Promise<void> {
  return queries.invalidateQueries({ queryKey: ["assignments"] });
}

/** The address of an exercise in the lab. With no assignment, staff are trying it out. */
export function exerciseHref(courseId: string, exercise: string, assignment?: string): string {
  const query = new URLSearchParams({ ...(assignment && { assignment }), exercise });
  return `/courses/${courseId}/lab?${query}`;
}

/** The address of the page with an attempt's files. */
export function attemptHref({ id, assignmentId }: AssignmentParam, attemptId: number): string {
  return `/courses/${id}/attempts/${assignmentId}/${attemptId}`;
}

/** The address of an assignment in the lab. The server chooses which exercise opens. */
export function sittingHref(of: { courseId: string; assignmentId: string }): string {
  return `/courses/${of.courseId}/lab?assignment=${of.assignmentId}`;
}
