import type { EnvironmentCeiling, EnvironmentView } from "@shellyard/protocol";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api, courseApi, read } from "../../shared/api/client.ts";
import { queries } from "../../shared/api/queries.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";

export const environmentApi = courseApi.environments[":name"];

export function isUnderWay({ state }: EnvironmentView): boolean {
  return state === "waiting" || state === "building";
}

/** The course's environments, followed for as long as any is being built. */
export function useEnvironments(): UseQueryResult<EnvironmentView[]> {
  const { id } = useCourse();
  return useQuery({
    queryKey: ["environments", id],
    queryFn: async () => (await read(courseApi.environments.$get({ param: { id } }))).items,
    refetchInterval: ({ state }) => (state.data?.some(isUnderWay) ? 1_000 : false),
  });
}

export function useCeiling(): UseQueryResult<EnvironmentCeiling> {
  return useQuery({
    queryKey: ["environments", "ceiling"],
    queryFn: () => read(api["environment-ceiling"].$get()),
  });
}

export function refreshEnvironments(): Promise<void> {
  return queries.invalidateQueries({ queryKey: ["environments"] });
}

export function environmentHref(courseId: string, name: string): string {
  return `/courses/${courseId}/environments/${name}`;
}
