import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { courseApi, read } from "../../shared/api/client.ts";
import { queries } from "../../shared/api/queries.ts";
import { Button } from "../../shared/ui/button.tsx";
import { CopyField } from "../../shared/ui/copy-field.tsx";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { ErrorMessage, Loaded } from "../../shared/ui/feedback.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import "./join-code.css";

export function JoinCodeDialog({ onClose }: { onClose(): void }): ReactNode {
  const { id, role } = useCourse();
  const queryKey = ["join-code", id];
  const route = courseApi["join-code"];
  const current = useQuery({ queryKey, queryFn: () => read(route.$get({ param: { id } })) });
  const change = useMutation({
    mutationFn: (open: boolean) => read(route.$post({ param: { id }, json: { open } })),
    onSuccess: (reply) => queries.setQueryData(queryKey, reply),
  });
  const isOpen = Boolean(current.data?.code);
  const actions = role === "instructor" && current.data && (
    <>
      {isOpen && <Button onClick={() => change.mutate(false)}>Turn off</Button>}
      <Button
        variant={isOpen ? "plain" : "primary"}
        busy={change.isPending}
        onClick={() => change.mutate(true)}
      >
        {isOpen ? "Replace the code" : "Make a code"}
      </Button>
    </>
  );
  return (
    <Dialog title="Join code" onClose={onClose} actions={actions}>
      <p className="muted">
        Anyone who has the code can join as a student, under a login of their own choosing, which
        proves nothing about who they are. Turn it off once the class is in.
      </p>
      <Loaded query={current}>
        {({ code }) =>
          code ? (
            <>
              <p className="join-code">
                <span className="muted">{location.host}/join</span>
                <strong>{code}</strong>
              </p>
              <CopyField label="Or send this link" value={`${location.origin}/join#${code}`} />
            </>
          ) : (
            <p>Joining by code is off.</p>
          )
        }
      </Loaded>
      <ErrorMessage error={change.error} />
    </Dialog>
  );
}
