import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { read } from "../api/client.ts";
import { useSectionFilter } from "../sections/filter.tsx";
import { type ExerciseParam, queueHref, workHref } from "./href.ts";
import { exerciseApi } from "./queries.ts";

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
