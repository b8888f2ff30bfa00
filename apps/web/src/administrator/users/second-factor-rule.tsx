import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, read } from "../../shared/api/client.ts";
import { queries } from "../../shared/api/queries.ts";
import { ErrorMessage } from "../../shared/ui/feedback.tsx";
import { Checkbox } from "../../shared/ui/field.tsx";
import { refreshMe } from "../../shared/viewer/me.ts";

const ruleApi = api["second-factor-rule"];
const queryKey = ["second-factor-rule"];

export function SecondFactorRule(): ReactNode {
  const { data: rule } = useQuery({ queryKey, queryFn: () => read(ruleApi.$get()) });
  const change = useMutation({
    mutationFn: (requiredOfStaff: boolean) => read(ruleApi.$put({ json: { requiredOfStaff } })),
    async onSuccess(saved) {
      queries.setQueryData(queryKey, saved);
      await refreshMe();
    },
  });
  return (
    rule && (
      <>
        <Checkbox checked={rule.requiredOfStaff} onChange={change.mutate}>
          Require a second factor of staff who have a password
        </Checkbox>
        <ErrorMessage error={change.error} />
      </>
    )
  );
}
