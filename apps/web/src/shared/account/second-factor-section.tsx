import type { AccountView } from "@shellyard/protocol";
import { type ReactNode, useState } from "react";
import { api, read } from "../api/client.ts";
import { CodeField, PasswordField } from "../sign-in/fields.tsx";
import { RecoveryCodes, SecondFactorSetup } from "../sign-in/second-factor-setup.tsx";
import { ActionForm } from "../ui/action-form.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { plural } from "../ui/format.ts";
import { Section } from "../ui/page.tsx";
import { refreshMe } from "../viewer/me.ts";

const factorApi = api.me["second-factor"];
const TITLES = {
  "set-up": "Set up a second factor",
  renew: "New recovery codes",
  remove: "Turn off the second factor",
};

export function SecondFactorSection({ account }: { account: AccountView }): ReactNode {
  const [task, setTask] = useState<keyof typeof TITLES>();
  const close = (): void => {
    setTask(undefined);
    void refreshMe();
  };
  return (
    <Section
      title="Second factor"
      summary="With a code from an app on your phone, a stolen password is not enough to log in."
    >
      {account.secondFactor === "on" ? (
        <div className="row">
          <p className="fill">
            On, with {plural(account.recoveryCodesLeft, "recovery code")} left.
          </p>
          <Button onClick={() => setTask("renew")}>New recovery codes…</Button>
          <Button onClick={() => setTask("remove")}>Turn off…</Button>
        </div>
      ) : (
        <div>
          <Button onClick={() => setTask("set-up")}>Set up…</Button>
        </div>
      )}
      {task && (
        <Dialog title={TITLES[task]} onClose={close}>
          {task === "set-up" ? (
            <SecondFactorSetup onDone={close} />
          ) : (
            <Change task={task} onDone={close} />
          )}
        </Dialog>
      )}
    </Section>
  );
}

function Change({ task, onDone }: { task: "renew" | "remove"; onDone(): void }): ReactNode {
  const [codes, setCodes] = useState<string[]>();
  const change = async (field: (name: string) => string): Promise<void> => {
    const json = { password: field("password"), code: field("code") };
    if (task === "renew") {
      return setCodes((await read(factorApi["recovery-codes"].$post({ json }))).recoveryCodes);
    }
    await factorApi.removal.$post({ json });
    onDone();
  };
  if (codes) return <RecoveryCodes codes={codes} onDone={onDone} />;
  return (
    <ActionForm submit={task === "renew" ? "Replace the codes" : "Turn off"} onSubmit={change}>
      <PasswordField data-default />
      <CodeField />
    </ActionForm>
  );
}
