import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { courseApi } from "../../shared/api/client.ts";
import { Button } from "../../shared/ui/button.tsx";
import { Callout, ErrorMessage } from "../../shared/ui/feedback.tsx";
import { saveAs } from "../../shared/ui/save-as.ts";
import { useLoginMethods } from "../../shared/viewer/me.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";

/** The step after an import: getting each student their link. */
export function InvitationsNotice(): ReactNode {
  const { id } = useCourse();
  const provider = useLoginMethods()?.singleSignOn;
  const save = useMutation({
    async mutationFn() {
      const reply = await courseApi.invitations.$post({ param: { id } });
      saveAs(await reply.blob(), "invitations.csv");
    },
  });
  const action = (
    <Button icon={Download} busy={save.isPending} onClick={() => save.mutate()}>
      Download invitations
    </Button>
  );
  return (
    <>
      <Callout tone="accent" action={action}>
        <strong>Some students have not logged in yet.</strong>{" "}
        {provider ? `They can come in through ${provider}, or you can send` : "Send"} each their own
        link: the sheet is ready for a mail merge.
      </Callout>
      <ErrorMessage error={save.error} />
    </>
  );
}
