import type { ExerciseView } from "@shellyard/protocol";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { read, sessionApi } from "../api/client.ts";
import { queries } from "../api/queries.ts";
import { useLab } from "../lab/lab.ts";

/** The session's exercise. It stays pending in free practice, which has none. */
export function useExercise(): UseQueryResult<ExerciseView> {
  const { id, exercise } = useLab().session;
  return useQuery({
    queryKey: ["task", id],
    queryFn: () => read(sessionApi.exercise.$get({ param: { id } })),
    enabled: exercise !== null,
  });
}

export function refreshExercise(sessionId: string): Promise<void> {
  return queries.invalidateQueries({ queryKey: ["task", sessionId] });
}
