import { QRCodeSVG } from "qrcode.react";
import { type ReactNode, useState } from "react";
import { api, read } from "../api/client.ts";
import { ActionForm } from "../ui/action-form.tsx";
import { Button } from "../ui/button.tsx";
import { saveAs } from "../ui/save-as.ts";
import { CodeField, PasswordField } from "./fields.tsx";

const factorApi = api.me["second-factor"];

/** Three steps: the password, the app, and the recovery codes. */
export function SecondFactorSetup({ onDone }: { onDone(): unknown }): ReactNode {
  const [forApp, setForApp] = useState<{ key: string; uri: string }>();
  const [codes, setCodes] = useState<string[]>();
  const begin = async (password: string): Promise<void> =>
    setForApp(await read(factorApi.$post({ json: { password } })));
  const confirm = async (code: string): Promise<void> =>
    setCodes((await read(factorApi.confirmation.$post({ json: { code } }))).recoveryCodes);

  if (codes) return <RecoveryCodes codes={codes} onDone={onDone} />;
  if (!forApp) {
    return (
      <ActionForm submit="Continue" onSubmit={(field) => begin(field("password"))}>
        <PasswordField autoFocus data-default />
      </ActionForm>
    );
  }
  return (
    <>
      <p>Scan this with an authenticator app, or type the key into one.</p>
      <QRCodeSVG value={forApp.uri} size={176} marginSize={4} title="The key, as a QR code" />
      <code>{forApp.key.replace(/.{4}(?!$)/g, "$& ")}</code>
      <ActionForm submit="Turn on" onSubmit={(field) => confirm(field("code"))}>
        <CodeField autoFocus hint="The six digits that the app shows now." />
      </ActionForm>
    </>
  );
}

export function RecoveryCodes(props: { codes: string[]; onDone(): unknown }): ReactNode {
  const text = `${props.codes.join("\n")}\n`;
  return (
    <>
      <p role="status">
        Keep these recovery codes away from your phone. Each logs you in once without the app, and
        they are not shown again.
      </p>
      <pre>{text}</pre>
      <div className="row">
        <Button autoFocus onClick={() => saveAs(new Blob([text]), "shellyard-recovery-codes.txt")}>
          Download
        </Button>
        <Button variant="primary" onClick={props.onDone}>
          I have kept them
        </Button>
      </div>
    </>
  );
}
