import type { LtiTool } from "@shellyard/protocol";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Plug, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, read } from "../../shared/api/client.ts";
import { listOf, refreshLms } from "../../shared/lms/queries.ts";
import { ActionForm } from "../../shared/ui/action-form.tsx";
import { Button } from "../../shared/ui/button.tsx";
import { CopyField } from "../../shared/ui/copy-field.tsx";
import { ConfirmDialog, Dialog } from "../../shared/ui/dialog.tsx";
import { Callout, EmptyState, ErrorMessage, Loaded } from "../../shared/ui/feedback.tsx";
import { Page, Section } from "../../shared/ui/page.tsx";
import { Time } from "../../shared/ui/time.tsx";
import { SiteFields } from "./platform-dialog.tsx";
import { PlatformSection } from "./platform-section.tsx";
import "../../shared/lms/lms.css";

export default function PlatformsPage(): ReactNode {
  const [isAdding, setAdding] = useState(false);
  const platforms = useQuery({
    queryKey: ["lms", "platforms"],
    queryFn: () => read(api.lti.platforms.$get()),
  });
  const tool = useQuery({ queryKey: ["lms", "tool"], queryFn: () => read(api.lti.tool.$get()) });
  const add = async (field: (name: string) => string): Promise<void> => {
    await api.lti.platforms.$post({ json: { name: field("name"), sites: listOf(field("sites")) } });
    await refreshLms();
    setAdding(false);
  };
  return (
    <Page
      title="LMS"
      summary="Links in Canvas, Moodle, Brightspace or Blackboard open the lab, and marks go back."
      actions={
        <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
          Add an LMS
        </Button>
      }
    >
      {tool.data?.marksPaused && <PauseNotice />}
      <Loaded query={platforms}>
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState icon={Plug} title="No LMS yet">
              Add one, and then register the lab in it as an LTI 1.3 tool.
            </EmptyState>
          ) : (
            items.map((platform) => <PlatformSection key={platform.id} platform={platform} />)
          )
        }
      </Loaded>
      <Loaded query={tool}>
        {(own) => (
          <>
            <AddressSection {...own} />
            <KeySection keys={own.keys} />
          </>
        )}
      </Loaded>
      {isAdding && (
        <Dialog title="Add an LMS" onClose={() => setAdding(false)}>
          <ActionForm submit="Add" onSubmit={add}>
            <SiteFields />
          </ActionForm>
        </Dialog>
      )}
    </Page>
  );
}

function PauseNotice(): ReactNode {
  const resume = useMutation({
    mutationFn: () => api.lti.resumption.$post(),
    onSuccess: refreshLms,
  });
  const action = (
    <Button small busy={resume.isPending} onClick={() => resume.mutate()}>
      Resume sending marks
    </Button>
  );
  return (
    <>
      <Callout tone="ask" action={action}>
        <strong>This lab was restored from a backup, and sends no marks.</strong> Resume only if it
        takes the original's place. Its marks can replace newer ones in the LMS.
      </Callout>
      <ErrorMessage error={resume.error} />
    </>
  );
}

function AddressSection(tool: LtiTool): ReactNode {
  return (
    <Section title="The lab's details" summary="For an LMS in which you register the lab by hand.">
      <CopyField
        label="JSON for Canvas"
        hint="Paste it into a new LTI developer key, in place of the four addresses."
        value={tool.canvasJson}
      />
      <CopyField label="Login URL" value={tool.loginUrl} />
      <CopyField label="Launch and redirect URL" value={tool.launchUrl} />
      <CopyField label="Deep Linking URL" value={tool.deepLinkingUrl} />
      <CopyField label="Public key set URL" value={tool.keySetUrl} />
    </Section>
  );
}

function KeySection({ keys }: Pick<LtiTool, "keys">): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const rotate = useMutation({
    mutationFn: (atOnce: boolean) => api.lti.keys.$post({ json: { atOnce } }),
    onSuccess: () => refreshLms().then(() => setAsking(false)),
  });
  return (
    <Section
      title="Keys"
      summary="A new key takes over every 180 days. An LMS finds it by the key set's URL."
    >
      <ul>
        {keys.map(({ id, signsFrom }) => (
          <li key={id}>
            <code>{id.slice(0, 8)}</code> signs from <Time at={signsFrom} />
          </li>
        ))}
      </ul>
      <div className="row wrap">
        <Button busy={rotate.isPending} onClick={() => rotate.mutate(false)}>
          Rotate
        </Button>
        <Button onClick={() => setAsking(true)}>Replace at once</Button>
      </div>
      {!isAsking && <ErrorMessage error={rotate.error} />}
      {isAsking && (
        <ConfirmDialog
          title="Replace the key at once?"
          confirm="Replace"
          action={rotate}
          onConfirm={() => rotate.mutate(true)}
          onClose={() => setAsking(false)}
        >
          <p>
            This is for a key that may have leaked. An LMS may refuse the lab until it has fetched
            the new one. Marks wait, and none is lost.
          </p>
        </ConfirmDialog>
      )}
    </Section>
  );
}
