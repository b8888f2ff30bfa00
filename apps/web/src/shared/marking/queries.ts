import type { AttemptLines, MarkingQueue, Since } from "@shellyard/protocol";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useParams } from "wouter";
import { read } from "../api/client.ts";
import { queries } from "../api/queries.ts";
import { assignmentApi } from "../assignments/queries.ts";
import { useSectionFilter } from "../sections/filter.tsx";
import { useCourse } from "../viewer/viewer.ts";
import type { AttemptParam, ExerciseParam } from "./href.ts";

export const exerciseApi = assignmentApi.exercises[":exercise"];
export const attemptApi = assignmentApi.attempts[":attemptId"];

/** For a page whose address has `:assignmentId` and `:exercise`. */
export function useExerciseParam(): ExerciseParam {
  const { assignmentId = "", exercise = "" } = useParams();
  return { id: useCourse().id, assignmentId, exercise };
}

export function useQueue(param: ExerciseParam): UseQueryResult<MarkingQueue> {
  const section = useSectionFilter();
  return useQuery({
    queryKey: ["marking", "queue", param, section],
    queryFn: () => read(exerciseApi.queue.$get({ param, query: section })),
    // Another marker may be at work, and may add to the rubric.
    refetchInterval: 15_000,
  });
}

/** Of a file or, with a null path, of the answer. An attempt never changes. */
export function useLines(
  param: AttemptParam,
  path: string | null,
  since: Since,
): UseQueryResult<AttemptLines> {
  return useQuery({
    queryKey: ["attempt-lines", param, path, since],
    queryFn: () =>
      read(attemptApi.lines.$get({ param, query: { path: path ?? undefined, since } })),
    staleTime: Number.POSITIVE_INFINITY,
  });
}

export async function refreshMarking(): Promise<void> {
  await Promise.all(
    ["marking", "grades"].map((key) => queries.invalidateQueries({ queryKey: [key] })),
  );
}
