import { queries } from "../../shared/api/queries.ts";

export function refreshMembers(courseId: string): Promise<void> {
  return queries.invalidateQueries({ queryKey: ["members", courseId] });
}

export function recordsHref(courseId: string, login: string): string {
  return `/api/v1/courses/${courseId}/students/${encodeURIComponent(login)}/records.zip`;
}
