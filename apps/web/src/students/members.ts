import { queries } from "../api/queries.ts";

export function refreshMembers(courseId: string): Promise<void> {
  return queries.invalidateQueries({ queryKey: ["members", courseId] });
}
