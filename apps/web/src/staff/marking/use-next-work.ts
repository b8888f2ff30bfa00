import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { read } from "../../shared/api/client.ts";
import { type ExerciseParam, queueHref, workHref } from "../../shared/marking/href.ts";
import { exerciseApi } from "../../shared/marking/queries.ts";
import { useSectionFilter } from "../../shared/sections/filter.tsx";

/** Opens the next work that needs a marker, after an attempt if one is given, or else the queue. */
export function useNextWork(
  param: ExerciseParam,
): UseMutationResult<{ attemptId: number | null }, Error, number | undefined> {
  const [, navigate] = useLocation();
  const section = useSectionFilter();
  return useMutation({
    mutationFn: (after) =>
      read(exerciseApi.queue.next.$post({ param, query: section, json: { after } })),
    onSuccess: ({ attemptId }) =>
      navigate(attemptId ? workHref(param, attemptId) : queueHref(param)),
  });
}
