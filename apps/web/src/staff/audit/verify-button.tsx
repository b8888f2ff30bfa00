import type { AuditVerification } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { courseApi, read } from "../../shared/api/client.ts";
import { Button } from "../../shared/ui/button.tsx";
import { CopyField } from "../../shared/ui/copy-field.tsx";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { Callout, ErrorMessage } from "../../shared/ui/feedback.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";

export function VerifyButton(): ReactNode {
  const { id } = useCourse();
  const check = useMutation({
    mutationFn: () => read(courseApi.audit.verification.$get({ param: { id } })),
  });
  return (
    <>
      <Button icon={ShieldCheck} busy={check.isPending} onClick={() => check.mutate()}>
        Verify
      </Button>
      {(check.data || check.error) && (
        <Dialog title="The audit's hash chain" onClose={check.reset}>
          <ErrorMessage error={check.error} />
          {check.data && <Findings {...check.data} />}
        </Dialog>
      )}
    </>
  );
}

function Findings({ rows, blank, head, faults }: AuditVerification): ReactNode {
  if (faults.length > 0) {
    return (
      <>
        <Callout tone="refuse">The chain is broken. Tell whoever runs this lab.</Callout>
        {faults.map((fault) => (
          <p key={fault}>{fault}</p>
        ))}
      </>
    );
  }
  return (
    <>
      <Callout tone="run">
        The chain is intact. Rows checked: {rows.toLocaleString()}.
        {blank > 0 && ` Blanked by erasure or retention: ${blank.toLocaleString()}.`}
      </Callout>
      {head && (
        <>
          <p className="muted">
            Keep this head outside the lab. With it, <code>shellyard audit verify --head</code> also
            finds a chain that was rewritten as a whole.
          </p>
          <CopyField label="Head" value={head} />
        </>
      )}
    </>
  );
}
