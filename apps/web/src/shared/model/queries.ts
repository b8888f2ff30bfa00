import type { ModelReadiness } from "@shellyard/protocol";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api, read } from "../api/client.ts";
import { queries } from "../api/queries.ts";

export function useReadiness(): UseQueryResult<ModelReadiness> {
  return useQuery({
    queryKey: ["model", "readiness"],
    queryFn: (): Promise<ModelReadiness> => read(api.model.readiness.$get()),
    refetchInterval: ({ state }) => (state.data?.state === "ready" ? 30_000 : 5_000),
  });
}

/** Reads everything about the model again. */
export function refreshModel(): Promise<void> {
  return queries.invalidateQueries({ queryKey: ["model"] });
}
