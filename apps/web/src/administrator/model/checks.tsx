import type { Finding } from "@shellyard/protocol";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { api, read } from "../../shared/api/client.ts";
import { refreshModel, useReadiness } from "../../shared/model/queries.ts";
import { Button } from "../../shared/ui/button.tsx";
import { Callout, ErrorMessage, Loaded } from "../../shared/ui/feedback.tsx";
import { Section } from "../../shared/ui/page.tsx";
import { CheckList } from "./check-list.tsx";
import { Download } from "./download.tsx";

export const SLOW_TO_LOAD = "Waiting for the model. One that has to load first can take minutes.";

const hasFailed = (findings: Finding[] = []): boolean => findings.at(-1)?.status === "failed";

/** The checks of the model, in order, with the fix for the first one that fails. */
export function Checks({ model }: { model: string }): ReactNode {
  const quick = useQuery({
    // A student's turn can change the readiness, and with it what the checks have to say.
    queryKey: ["model", "checks", useReadiness().data],
    placeholderData: keepPreviousData,
    queryFn: () => read(api.model.checks.$get()),
    // Polled, so that a fix made outside this page shows without a reload.
    refetchInterval: ({ state }) => hasFailed(state.data?.items) && 5_000,
  });
  const start = useMutation({ mutationFn: () => api.model.start.$post(), onSuccess: refreshModel });
  const full = useMutation({
    mutationFn: () => read(api.model.checks.$post({ json: {} })),
    onSuccess: refreshModel,
  });

  const found = quick.data?.items ?? [];
  const isOllama = found.some(({ check }) => check === "installed");
  const toolCall = full.data?.items.filter(({ check }) => check === "tool-call") ?? [];
  const findings = hasFailed(found) ? found : [...found, ...toolCall];
  const privacy = findings.find(({ check }) => check === "privacy");

  const action = (check: string, finding: Finding | undefined): ReactNode => {
    if (finding?.remedy === "start") {
      return (
        <>
          <ErrorMessage error={start.error} />
          <Button
            small
            variant="primary"
            icon={Play}
            busy={start.isPending}
            onClick={() => start.mutate()}
          >
            Start Ollama
          </Button>
        </>
      );
    }
    if (check === "model" && finding && isOllama) {
      return <Download model={model} missing={finding.remedy === "download"} />;
    }
    const mayRetry = check === "chat" && finding?.status === "failed";
    if (!mayRetry && (check !== "tool-call" || hasFailed(found))) return null;
    return (
      <>
        {full.isPending && <p>{SLOW_TO_LOAD}</p>}
        <ErrorMessage error={full.error} />
        <Button
          small
          variant={finding && !mayRetry ? "plain" : "primary"}
          busy={full.isPending}
          onClick={() => full.mutate()}
        >
          {mayRetry ? "Try again" : "Try a tool call"}
        </Button>
      </>
    );
  };

  return (
    <Loaded query={quick}>
      {() => (
        <>
          <Section title="Privacy" summary="Whether data leaves the lab's machine.">
            <Callout tone={privacy?.status === "ok" ? "run" : "ask"}>{privacy?.message}</Callout>
          </Section>
          <Section title="Checks" summary="Run the commands on the machine that serves the model.">
            <CheckList
              label="Checks"
              findings={findings.filter((finding) => finding !== privacy)}
              action={action}
            />
          </Section>
        </>
      )}
    </Loaded>
  );
}
