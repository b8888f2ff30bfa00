import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { read, sessionApi } from "../../shared/api/client.ts";
import { ConfirmDialog } from "../../shared/ui/dialog.tsx";
import { Callout } from "../../shared/ui/feedback.tsx";
import { Checkbox } from "../../shared/ui/field.tsx";
import { ScrollBox } from "../../shared/ui/shell-text.tsx";
import { useLab } from "./session/lab-context.ts";
import { systemWorkOn } from "./session/system-work.ts";
import { refreshFiles, refreshSession } from "./session/use-session.ts";

export function ResetDialog({ onClose }: { onClose(): void }): ReactNode {
  const { id, machines } = useLab().session;
  const [keepFiles, setKeepFiles] = useState(true);
  const [wantsMachines, setWantsMachines] = useState(true);
  const keepMachines = keepFiles && wantsMachines;
  const systemWork = systemWorkOn(machines);
  const reset = useMutation({
    mutationFn: () =>
      read(sessionApi.reset.$post({ param: { id }, json: { keepFiles, keepMachines } })),
    onSuccess() {
      refreshSession(id);
      refreshFiles(id);
      onClose();
    },
  });
  return (
    <ConfirmDialog
      title="Reset the sandbox?"
      confirm={keepMachines ? "Reset" : "Delete files and reset"}
      action={reset}
      onConfirm={() => reset.mutate()}
      onClose={onClose}
    >
      <p>Every running program stops, and you get a fresh shell.</p>
      <FilesToBeLost />
      <Checkbox checked={keepFiles} onChange={setKeepFiles}>
        Keep my files in the workspace
      </Checkbox>
      {keepFiles && systemWork && (
        <Checkbox checked={wantsMachines} onChange={setWantsMachines}>
          Keep my work outside the workspace
        </Checkbox>
      )}
      {!keepMachines && (
        <Callout tone="ask">
          {!keepFiles && "Your workspace starts over. "}
          {systemWork && `You lose ${systemWork}. `}
          This cannot be undone.
        </Callout>
      )}
    </ConfirmDialog>
  );
}

export function EndDialog({ onClose }: { onClose(): void }): ReactNode {
  const { id } = useLab().session;
  const end = useMutation({
    mutationFn: () => read(sessionApi.$delete({ param: { id } })),
    onSuccess() {
      refreshSession(id);
      onClose();
    },
  });
  return (
    <ConfirmDialog
      title="End this session?"
      confirm="End session"
      action={end}
      onConfirm={() => end.mutate()}
      onClose={onClose}
    >
      <p>
        Every running program stops. Your workspace is kept, and the next session starts a new chat.
      </p>
      <FilesToBeLost />
    </ConfirmDialog>
  );
}

/** The files that will be lost. The dialog does not wait for this list: the sandbox may be stuck. */
function FilesToBeLost(): ReactNode {
  const { id, machines } = useLab().session;
  const { data } = useQuery({
    queryKey: ["unsaved", id],
    queryFn: () => read(sessionApi.unsaved.$get({ param: { id } })),
    gcTime: 0,
  });
  return (
    <>
      <p>
        {systemWorkOn(machines)
          ? "Temporary files, as in /tmp, are deleted. Only services that are enabled start again."
          : "Anything outside your workspace, such as in /tmp, is deleted."}
      </p>
      {data && data.paths.length > 0 && (
        <Callout tone="ask">
          <p>These are not saved, and will be lost:</p>
          <ScrollBox>{data.paths.join("\n")}</ScrollBox>
        </Callout>
      )}
    </>
  );
}
