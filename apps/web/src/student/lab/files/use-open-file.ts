import { type UseQueryResult, useMutation } from "@tanstack/react-query";
import { useMemo } from "react";
import { failedWith } from "../../../shared/api/client.ts";
import { useLab } from "../session/lab-context.ts";
import { refreshFiles } from "../session/use-session.ts";
import { type Contents, readContents } from "./contents.ts";
import { type Edit, useUnsaved } from "./unsaved.ts";
import { type FileVersion, saveText, useFile } from "./workspace.ts";

export interface OpenFile {
  stored: UseQueryResult<FileVersion | null>;
  /** With the student's unsaved edit, if there is one. */
  contents: Contents | undefined;
  isEdited: boolean;
  /** What has happened to the stored file since the edit began. */
  conflict: "changed" | "gone" | undefined;
  saving: { isPending: boolean; isSuccess: boolean; error: Error | null };
  edit(text: string): void;
  save(): void;
  /** Saves over the version that the conflict is with, and over no later one. */
  overwrite(): void;
  discard(): void;
}

/** A file, which follows the workspace until the student edits it. */
export function useOpenFile(path: string): OpenFile {
  const { id } = useLab().session;
  const stored = useFile(path);
  const [edits, update] = useUnsaved();
  const edit = edits.get(path);
  const bytes = stored.data?.bytes;
  const contents = useMemo(() => bytes && readContents(bytes), [bytes]);
  const storedText = contents?.kind === "text" && !contents.readOnly ? contents.text : undefined;
  const version = stored.data?.version ?? null;

  const saving = useMutation({
    mutationFn: ({ text, over }: Edit) => saveText(id, path, text, over),
    onSuccess: (over, sent) =>
      update((edits) => {
        // What was typed while the request was under way is still unsaved.
        const text = edits.get(path)?.text ?? sent.text;
        if (text === sent.text) edits.delete(path);
        else edits.set(path, { text, over });
      }),
    onError: () => refreshFiles(id),
  });
  const saveOver = (over: string | null): void => {
    if (edit && !saving.isPending) saving.mutate({ text: edit.text, over });
  };
  const discard = (): void => update((edits) => edits.delete(path));
  const isStale = edit && stored.isSuccess && !saving.isPending && edit.over !== version;

  return {
    stored,
    contents: edit ? { kind: "text", text: edit.text } : contents,
    isEdited: edit !== undefined,
    conflict: isStale ? (version === null ? "gone" : "changed") : undefined,
    saving: { ...saving, error: failedWith(saving.error, "file_changed") ? null : saving.error },
    edit(text) {
      if (text === storedText && !saving.isPending) return discard();
      update((edits) => edits.set(path, { over: version, ...edits.get(path), text }));
    },
    save: () => edit && saveOver(edit.over),
    overwrite: () => saveOver(version),
    discard,
  };
}
