import type { AssignmentView } from "@shellyard/protocol";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { read } from "../../shared/api/client.ts";
import { type AssignmentParam, assignmentApi } from "../../shared/assignments/queries.ts";

/** No event says that staff have given more time. */
const OWN_POLL_MS = 10_000;

/** The assignment as `useAssignment` has it, kept fresh for as long as it has a sitting. */
export function useOwnSitting(param: AssignmentParam): UseQueryResult<AssignmentView> {
  return useQuery({
    queryKey: ["assignments", param],
    queryFn: (): Promise<AssignmentView> => read(assignmentApi.$get({ param })),
    refetchInterval: ({ state }) => (state.data?.sitting ? OWN_POLL_MS : false),
  });
}
