import type { ExerciseView } from "@shellyard/protocol";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { read, sessionApi } from "../../../shared/api/client.ts";
import { queries } from "../../../shared/api/queries.ts";
import { useCourse } from "../../../shared/viewer/viewer.ts";
import { useLab } from "./lab-context.ts";

/** The session's exercise. It stays pending in free practice, which has none. */
export function useExercise(): UseQueryResult<ExerciseView> {
  const { id, exercise } = useLab().session;
  return useQuery({
    queryKey: ["task", id],
    queryFn: () => read(sessionApi.exercise.$get({ param: { id } })),
    enabled: exercise !== null,
  });
}

/** Whether a student is practising an exercise. Outside an assignment, staff try one out. */
export function useIsPractice(): boolean {
  const { assignmentId, exercise } = useLab().session;
  return useCourse().role === "student" && exercise !== null && assignmentId === null;
}

/** Whether the page is one to learn from, with nothing to mark. */
export function useIsLesson(): boolean {
  const { data } = useExercise();
  return data !== undefined && data.kind !== "task" && data.weight === 0;
}

export function refreshExercise(sessionId: string): Promise<void> {
  return queries.invalidateQueries({ queryKey: ["task", sessionId] });
}
