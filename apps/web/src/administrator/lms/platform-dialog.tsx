import type { LtiPlatform } from "@shellyard/protocol";
import type { ReactNode } from "react";
import { changePlatform, listOf } from "../../shared/lms/queries.ts";
import { ActionForm, TextField } from "../../shared/ui/action-form.tsx";
import { Dialog } from "../../shared/ui/dialog.tsx";

const FIELDS = [
  { name: "issuer", label: "Issuer", hint: "Also called the platform ID." },
  { name: "clientId", label: "Client ID" },
  { name: "authorizationUrl", label: "Authorization URL" },
  { name: "tokenUrl", label: "Token URL" },
  { name: "keySetUrl", label: "Key set URL" },
] as const;

export function SiteFields({ platform }: { platform?: LtiPlatform }): ReactNode {
  return (
    <>
      <TextField label="Name" name="name" placeholder="Canvas" defaultValue={platform?.name} />
      <TextField
        label="Address"
        name="sites"
        hint="Where people open it. If it has several, give them all, with spaces between."
        placeholder="https://canvas.example.edu"
        defaultValue={platform?.sites.join(" ")}
      />
    </>
  );
}

/** A registration, entered or corrected by hand. */
export function PlatformDialog(props: { platform: LtiPlatform; onClose(): void }): ReactNode {
  const { platform, onClose } = props;
  const { registration } = platform;
  const save = async (field: (name: string) => string): Promise<void> => {
    await changePlatform(platform.id, {
      name: field("name"),
      sites: listOf(field("sites")),
      registration: {
        issuer: field("issuer"),
        clientId: field("clientId"),
        deploymentIds: listOf(field("deploymentIds")),
        authorizationUrl: field("authorizationUrl"),
        tokenUrl: field("tokenUrl"),
        keySetUrl: field("keySetUrl"),
        audience: field("audience").trim() || null,
      },
    });
    onClose();
  };
  return (
    <Dialog title={platform.name} onClose={onClose}>
      <ActionForm submit="Save" onSubmit={save}>
        <SiteFields platform={platform} />
        {FIELDS.map((field) => (
          <TextField key={field.name} {...field} defaultValue={registration?.[field.name]} />
        ))}
        <TextField
          label="Deployment IDs"
          name="deploymentIds"
          hint="With spaces between. You can also allow one here after its first launch."
          required={false}
          defaultValue={registration?.deploymentIds.join(" ")}
        />
        <TextField
          label="Audience"
          name="audience"
          hint="Only if the LMS names one, as Brightspace does."
          required={false}
          defaultValue={registration?.audience ?? ""}
        />
      </ActionForm>
    </Dialog>
  );
}
