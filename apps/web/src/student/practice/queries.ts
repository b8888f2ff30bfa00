import type { SessionView, SkillsView } from "@shellyard/protocol";
import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
} from "@tanstack/react-query";
import { api, courseApi, read } from "../../shared/api/client.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";

export function useSkills(): UseQueryResult<SkillsView> {
  const { id } = useCourse();
  return useQuery({
    // The key starts with that of the assignments, so that refreshing them refreshes the skills.
    queryKey: ["assignments", id, "skills"],
    queryFn: () => read(courseApi.skills.$get({ param: { id } })),
  });
}

export function useFreshVariant(
  exercise: string,
  onSuccess: () => void,
): UseMutationResult<SessionView, Error, void> {
  const courseId = useCourse().id;
  return useMutation({
    mutationFn: () =>
      read(api.sessions.$post({ json: { courseId, exercise, freshVariant: true } })),
    onSuccess,
  });
}
