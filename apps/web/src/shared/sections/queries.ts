import type { SectionView } from "@shellyard/protocol";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { courseApi, read } from "../api/client.ts";
import { queries } from "../api/queries.ts";
import { useCourse } from "../viewer/viewer.ts";

export const sectionApi = courseApi.sections[":sectionId"];

export function useSections(): UseQueryResult<SectionView[]> {
  const { id } = useCourse();
  return useQuery({
    // The key starts with that of the members, so that refreshing them refreshes the sections.
    queryKey: ["members", id, "sections"],
    queryFn: async () => (await read(courseApi.sections.$get({ param: { id } }))).items,
    staleTime: 60_000,
  });
}

/** A move changes what every filtered list holds, and may change marks and times. */
export function refreshAfterMove(): Promise<void> {
  return queries.invalidateQueries();
}

export function hasMember({ students, staff }: SectionView, login: string): boolean {
  return students.includes(login) || staff.includes(login);
}
