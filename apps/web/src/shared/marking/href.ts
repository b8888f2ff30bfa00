export interface ExerciseParam {
  id: string;
  assignmentId: string;
  exercise: string;
}

export interface AttemptParam {
  id: string;
  assignmentId: string;
  attemptId: number;
}

export function feedbackHref({ id, assignmentId, exercise }: ExerciseParam): string {
  return `/courses/${id}/my-grades/${assignmentId}/${exercise}`;
}

export function queueHref({ id, assignmentId, exercise }: ExerciseParam): string {
  return `/courses/${id}/marking/${assignmentId}/${exercise}`;
}

export function workHref(param: ExerciseParam, attemptId: number): string {
  return `${queueHref(param)}/work/${attemptId}`;
}

export function attemptFileUrl(
  { id, assignmentId, attemptId }: AttemptParam,
  path: string,
): string {
  const segments = path.toWellFormed().split("/").map(encodeURIComponent).join("/");
  return `/api/v1/courses/${id}/assignments/${assignmentId}/attempts/${attemptId}/files/${segments}`;
}
