import type { LtiPlatform } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { read } from "../../shared/api/client.ts";
import { changePlatform, platformApi, refreshLms } from "../../shared/lms/queries.ts";
import { Button } from "../../shared/ui/button.tsx";
import { CopyField } from "../../shared/ui/copy-field.tsx";
import { ConfirmDialog } from "../../shared/ui/dialog.tsx";
import { Callout, ErrorMessage } from "../../shared/ui/feedback.tsx";
import { Section } from "../../shared/ui/page.tsx";
import { Time } from "../../shared/ui/time.tsx";
import { PlatformDialog } from "./platform-dialog.tsx";

export function PlatformSection({ platform }: { platform: LtiPlatform }): ReactNode {
  const { id, name, sites, registration } = platform;
  const param = { id };
  const [dialog, open] = useState<"edit" | "remove">();
  const close = (): void => open(undefined);
  const address = useMutation({
    mutationFn: () => read(platformApi.registration.$post({ param })),
  });
  const test = useMutation({ mutationFn: () => read(platformApi.checks.$post({ param })) });
  const remove = useMutation({
    mutationFn: () => platformApi.$delete({ param }),
    onSuccess: refreshLms,
  });
  return (
    <Section title={name} summary={sites.join(", ")}>
      <p className="lms-text">
        {registration ? (
          <>
            Registered as the client <code>{registration.clientId}</code> of{" "}
            <code>{registration.issuer}</code>.
          </>
        ) : (
          "Not registered yet."
        )}
      </p>
      <Refusal platform={platform} />
      <div className="row wrap">
        {registration ? (
          <Button busy={test.isPending} onClick={() => test.mutate()}>
            Test
          </Button>
        ) : (
          <Button variant="primary" busy={address.isPending} onClick={() => address.mutate()}>
            Register by URL
          </Button>
        )}
        <Button onClick={() => open("edit")}>{registration ? "Edit" : "Enter by hand"}</Button>
        <Button onClick={() => open("remove")}>Remove</Button>
      </div>
      <ErrorMessage error={address.error ?? test.error} />
      {address.data && !registration && (
        <CopyField
          label="Registration URL"
          hint="Paste it into the LMS's Dynamic Registration. It works once, for a day."
          value={address.data.url}
        />
      )}
      {test.data && (
        <ul className="lms-findings" aria-label="Results of the test">
          {test.data.items.map((finding) => (
            <li key={finding.name}>
              <Callout tone={finding.ok ? "run" : "refuse"}>
                <strong>
                  {finding.name}
                  {finding.ok ? "" : " failed"}:
                </strong>{" "}
                {finding.message}
              </Callout>
            </li>
          ))}
        </ul>
      )}
      {dialog === "edit" && <PlatformDialog platform={platform} onClose={close} />}
      {dialog === "remove" && (
        <ConfirmDialog
          title={`Remove ${name}?`}
          confirm="Remove"
          action={remove}
          onConfirm={() => remove.mutate()}
          onClose={close}
        >
          <p>Its links stop working, and no more marks go to it. Courses, people and marks stay.</p>
        </ConfirmDialog>
      )}
    </Section>
  );
}

function Refusal({
  platform: { id, refusal, registration },
}: {
  platform: LtiPlatform;
}): ReactNode {
  const allow = useMutation({
    async mutationFn(deploymentId: string) {
      if (!registration) return;
      const deploymentIds = [...registration.deploymentIds, deploymentId];
      await changePlatform(id, { registration: { ...registration, deploymentIds } });
    },
  });
  if (!refusal) return null;
  const { at, message, deploymentId } = refusal;
  const action = deploymentId && (
    <Button small busy={allow.isPending} onClick={() => allow.mutate(deploymentId)}>
      Allow it
    </Button>
  );
  return (
    <>
      <Callout tone="ask" action={action}>
        <strong>A launch was refused</strong> <Time at={at} />
        <p className="lms-text">{message}</p>
      </Callout>
      <ErrorMessage error={allow.error} />
    </>
  );
}
