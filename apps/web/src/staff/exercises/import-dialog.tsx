import type { ImportedExercise, Page } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { FileArchive, Folder } from "lucide-react";
import { type ChangeEvent, type ReactNode, useRef } from "react";
import { read, request } from "../../shared/api/client.ts";
import { Badge } from "../../shared/ui/badge.tsx";
import { Button } from "../../shared/ui/button.tsx";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { ErrorMessage, Loading } from "../../shared/ui/feedback.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { exportHref, refreshLibrary, useLibrary } from "./queries.ts";
import { VerifyingProgress } from "./verification.tsx";
import { zipOf } from "./zip-of.ts";

const OUTCOMES = {
  added: { tone: "run", word: "Added" },
  updated: { tone: "accent", word: "New version" },
  unchanged: { tone: "neutral", word: "Unchanged" },
  refused: { tone: "refuse", word: "Refused" },
} as const;

export function ImportDialog({ onClose }: { onClose(): void }): ReactNode {
  const { id } = useCourse();
  const zipInput = useRef<HTMLInputElement>(null);
  const folderInput = useRef<HTMLInputElement>(null);
  const send = useMutation({
    async mutationFn(files: File[]) {
      const body = await zipOf(files);
      const url = `${exportHref(id)}?${new URLSearchParams({ name: body.name })}`;
      const headers = { "Content-Type": "application/zip" };
      return read<Page<ImportedExercise>>(request(url, { method: "POST", headers, body }));
    },
    onSuccess: refreshLibrary,
  });
  const stored = send.data?.items.filter(({ outcome }) => ["added", "updated"].includes(outcome));
  const imported = useLibrary().data?.filter(({ slug }) => stored?.some((it) => it.slug === slug));
  const choose = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    if (target.files?.length) send.mutate([...target.files]);
    // Cleared, so that the same file can be chosen again once it is corrected.
    target.value = "";
  };
  return (
    <Dialog title="Import exercises" onClose={onClose}>
      <p>
        Each folder with an <code>exercise.md</code> is an exercise. One with the name of an
        exercise here becomes its next version. A <code>NAME.environment.yaml</code> beside them is
        an environment.
      </p>
      <div className="row">
        <Button data-default icon={Folder} onClick={() => folderInput.current?.click()}>
          Choose a folder
        </Button>
        <Button icon={FileArchive} onClick={() => zipInput.current?.click()}>
          Choose a zip
        </Button>
        <input
          hidden
          ref={folderInput}
          type="file"
          {...{ webkitdirectory: "" }}
          onChange={choose}
        />
        <input hidden ref={zipInput} type="file" accept=".zip" onChange={choose} />
      </div>
      {send.isPending && <Loading>Importing…</Loading>}
      <ErrorMessage error={send.error} />
      <VerifyingProgress exercises={imported ?? []} />
      {send.data && (
        <ul className="imported" aria-label="What was imported">
          {send.data.items.map(({ slug, outcome, mistakes }) => (
            <li key={slug + mistakes[0]}>
              <div className="row">
                <code className="fill">{slug}</code>
                <Badge tone={OUTCOMES[outcome].tone}>{OUTCOMES[outcome].word}</Badge>
              </div>
              {mistakes.length > 0 && <pre className="exercise-faults">{mistakes.join("\n")}</pre>}
            </li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}
