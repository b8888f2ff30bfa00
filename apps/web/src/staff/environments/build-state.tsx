import type { EnvironmentView } from "@shellyard/protocol";
import { useMutation, useQuery } from "@tanstack/react-query";
import { CircleAlert, CircleCheck, CircleDashed, Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { read } from "../../shared/api/client.ts";
import { Badge } from "../../shared/ui/badge.tsx";
import { Button } from "../../shared/ui/button.tsx";
import { Callout, ErrorMessage } from "../../shared/ui/feedback.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { environmentApi, isUnderWay, refreshEnvironments } from "./queries.ts";

const STATES = {
  unused: {
    look: { tone: "neutral", icon: CircleDashed },
    word: "Not used",
    sentence: "It is built as soon as free practice or an assignment names it.",
  },
  waiting: {
    look: { tone: "accent", icon: Hourglass },
    word: "Waiting",
    sentence: "Waiting for a worker to build it…",
  },
  building: {
    look: { tone: "accent", icon: Hourglass },
    word: "Building",
    sentence: "Building…",
  },
  ready: {
    look: { tone: "run", icon: CircleCheck },
    word: "Ready",
    sentence: "Ready. It has been built, and its machines have started.",
  },
  failed: {
    look: { tone: "refuse", icon: CircleAlert },
    word: "Failed",
    sentence: "The build failed.",
  },
} as const;

export function StateBadge({ state }: EnvironmentView): ReactNode {
  return <Badge {...STATES[state].look}>{STATES[state].word}</Badge>;
}

/** How the saved environment's build went, what that means for students, and its logs. */
export function BuildState({ environment }: { environment: EnvironmentView }): ReactNode {
  const { id, role } = useCourse();
  const { name, state, error, earlierInUse } = environment;
  const param = { id, name };
  const builds = useQuery({
    // The key includes the state, so that a log is read once more when its build ends.
    queryKey: ["environments", id, name, state],
    queryFn: async () => (await read(environmentApi.builds.$get({ param }))).items,
    refetchInterval: isUnderWay(environment) ? 1_000 : false,
  });
  const retry = useMutation({
    mutationFn: () => environmentApi.builds.$post({ param }),
    onSuccess: refreshEnvironments,
  });
  const action = state === "failed" && role === "instructor" && (
    <Button small busy={retry.isPending} onClick={() => retry.mutate()}>
      Build again
    </Button>
  );
  return (
    <>
      <Callout tone={STATES[state].look.tone} role="status" action={action}>
        {STATES[state].sentence} {earlierInUse && "Students still get the last good build."}
        {error && <p className="build-error">{error}</p>}
      </Callout>
      <ErrorMessage error={retry.error ?? builds.error} />
      {builds.data
        ?.filter(({ log }) => log)
        .map(({ worker, log, state }) => (
          <details key={worker} open={state !== "ready"}>
            <summary>Log of the build on {worker}</summary>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
            <section className="build-log" aria-label={`Log on ${worker}`} tabIndex={0}>
              <pre>{log}</pre>
            </section>
          </details>
        ))}
    </>
  );
}
