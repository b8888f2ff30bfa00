import type { ExerciseSummary } from "@shellyard/protocol";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { courseApi, read } from "../../shared/api/client.ts";
import { queries } from "../../shared/api/queries.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";

export const exerciseApi = courseApi.exercises[":slug"];

/** Stands in for the unit of an exercise that the course's staff wrote. */
export const OWN_UNIT = "This course's own";

/** All that the course can assign, followed for as long as any of it is being verified. */
export function useLibrary(): UseQueryResult<ExerciseSummary[]> {
  const { id } = useCourse();
  return useQuery({
    queryKey: ["library", id],
    queryFn: async () => (await read(courseApi.exercises.$get({ param: { id } }))).items,
    refetchInterval: ({ state }) =>
      state.data?.some((it) => it.state === "verifying") ? 1_000 : false,
  });
}

export function refreshLibrary(): Promise<void> {
  return queries.invalidateQueries({ queryKey: ["library"] });
}

export function editorHref(courseId: string, slug: string): string {
  return `/courses/${courseId}/exercises/${encodeURIComponent(slug)}`;
}

/** Where to download one exercise, or all the course's own. */
export function exportHref(courseId: string, exercise?: string): string {
  const query = exercise ? `?${new URLSearchParams({ exercise })}` : "";
  return `/api/v1/courses/${courseId}/exercises.zip${query}`;
}
