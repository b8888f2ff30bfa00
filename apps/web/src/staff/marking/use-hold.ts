import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { read } from "../../shared/api/client.ts";
import type { AttemptParam } from "../../shared/marking/href.ts";
import { attemptApi } from "../../shared/marking/queries.ts";

const RENEW_MS = 60_000;

/** Reserves work for this marker while it is shown. Returns who else has reserved it, if anyone. */
export function useHold({ id, assignmentId, attemptId }: AttemptParam): string | null {
  const param = { id, assignmentId, attemptId };
  const { data } = useQuery({
    queryKey: ["marking-hold", param],
    queryFn: () => read(attemptApi.hold.$put({ param })),
    refetchInterval: RENEW_MS,
    gcTime: 0,
  });
  useEffect(
    () => () => {
      // If this fails, the hold runs out by itself.
      attemptApi.hold.$delete({ param: { id, assignmentId, attemptId } }).catch(() => {});
    },
    [id, assignmentId, attemptId],
  );
  return data?.heldBy ?? null;
}
