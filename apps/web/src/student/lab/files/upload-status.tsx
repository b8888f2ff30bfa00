import { X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../../shared/ui/button.tsx";
import { ConfirmDialog } from "../../../shared/ui/dialog.tsx";
import { Callout } from "../../../shared/ui/feedback.tsx";
import { plural } from "../../../shared/ui/format.ts";
import { Spinner } from "../../../shared/ui/spinner.tsx";
import { folderLabel } from "./paths.ts";
import type { Uploading } from "./use-upload.ts";

export function UploadStatus({ upload }: { upload: Uploading }): ReactNode {
  const { data, error, variables: batch } = upload;
  const failures = error ? [error.message] : (data?.failures ?? []);
  const where = folderLabel(batch?.folder ?? "");
  const dismiss = <IconButton small label="Dismiss" icon={X} onClick={upload.reset} />;
  return (
    <>
      <div className="upload-status" role="status">
        {upload.isPending && (
          <p className="row muted">
            <Spinner /> Uploading…
          </p>
        )}
        {data && data.written > 0 && (
          <Callout tone="run" action={dismiss}>
            Uploaded {plural(data.written, "file")} to {where}
          </Callout>
        )}
        {failures.length > 0 && (
          <Callout tone="refuse" action={dismiss}>
            {failures.map((failure) => (
              <p key={failure}>{failure}</p>
            ))}
          </Callout>
        )}
      </div>
      {batch && data && data.taken.length > 0 && (
        <ConfirmDialog
          title="Replace what is there?"
          confirm="Replace"
          action={upload}
          onConfirm={() => upload.mutate({ ...batch, replace: true })}
          onClose={upload.reset}
        >
          <p>
            {where} already has <strong>{new Intl.ListFormat("en").format(data.taken)}</strong>.
            Files with the same names will be overwritten.
          </p>
        </ConfirmDialog>
      )}
    </>
  );
}
