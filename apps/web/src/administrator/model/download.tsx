import type { ModelDownload } from "@shellyard/protocol";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Download as DownloadIcon } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { api, read } from "../../shared/api/client.ts";
import { queries } from "../../shared/api/queries.ts";
import { refreshModel } from "../../shared/model/queries.ts";
import { Button } from "../../shared/ui/button.tsx";
import { Callout, ErrorMessage } from "../../shared/ui/feedback.tsx";
import { Sentence } from "../../shared/ui/shell-text.tsx";

const KEY = ["model-download"];
const ENDINGS = { done: "run", stopped: "neutral", failed: "refuse" } as const;
const gigabytes = (bytes: number): string => (bytes / 1e9).toFixed(1);

/** Downloads a missing model, or the newest version of one that Ollama has. */
export function Download({ model, missing }: { model: string; missing: boolean }): ReactNode {
  const { data } = useQuery({
    queryKey: KEY,
    queryFn: () => read(api.model.download.$get()),
    refetchInterval: ({ state }) => state.data?.download?.state === "running" && 500,
  });
  const command = useMutation({
    mutationFn: (method: "$post" | "$delete") => read(api.model.download[method]()),
    onSuccess: (reply) => queries.setQueryData(KEY, reply),
  });
  const download = data?.download;
  const isDone = download?.state === "done";
  useEffect(() => {
    if (isDone) void refreshModel();
  }, [isDone]);

  const isRunning = download?.state === "running";
  return (
    <>
      {isRunning && <Progress download={download} />}
      {download?.model === model && download.state !== "running" && (
        <Callout tone={ENDINGS[download.state]}>
          <Sentence text={isDone ? `${model} is up to date.` : download.message} />
        </Callout>
      )}
      <ErrorMessage error={command.error} />
      <Button
        small
        variant={missing && !isRunning ? "primary" : "plain"}
        icon={isRunning ? undefined : DownloadIcon}
        busy={command.isPending}
        onClick={() => command.mutate(isRunning ? "$delete" : "$post")}
      >
        {isRunning ? "Stop the download" : `${missing ? "Download" : "Update"} ${model}`}
      </Button>
    </>
  );
}

function Progress({ download }: { download: ModelDownload }): ReactNode {
  const { model, message, completedBytes, totalBytes } = download;
  const isCounting = completedBytes < totalBytes;
  return (
    // A screen reader would otherwise read out every step.
    <div className="model-progress" aria-live="off">
      <progress
        aria-label={`Downloading ${model}`}
        max={totalBytes || undefined}
        value={totalBytes ? completedBytes : undefined}
      />
      <p className="muted small">
        {isCounting ? `${gigabytes(completedBytes)} of ${gigabytes(totalBytes)} GB` : message}. You
        can leave this page.
      </p>
    </div>
  );
}
