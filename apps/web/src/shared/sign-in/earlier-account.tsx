import type { ReactNode } from "react";
import { api } from "../api/client.ts";
import { ActionForm, TextField } from "../ui/action-form.tsx";
import { Button } from "../ui/button.tsx";
import { SignInLayout } from "./sign-in-layout.tsx";

export const EARLIER_ACCOUNT = {
  title: "Did you join with a code?",
  summary: "Someone joined a course under your login. If it was you, bring that work along.",
};

export function EarlierAccountForm({ onMerged }: { onMerged(): unknown }): ReactNode {
  const merge = async (field: (name: string) => string): Promise<void> => {
    await api.me["earlier-account"].$post({ json: { password: field("password") } });
    await onMerged();
  };
  return (
    <ActionForm submit="Keep my work" onSubmit={merge}>
      <TextField label="The password that you chose then" name="password" type="password" />
    </ActionForm>
  );
}

/** Comes straight after the first login, before there is work in two accounts. */
export function EarlierAccountStep({ onDone }: { onDone(): unknown }): ReactNode {
  const skip = (
    <Button variant="quiet" onClick={onDone}>
      That was not me
    </Button>
  );
  return (
    <SignInLayout {...EARLIER_ACCOUNT} footer={skip}>
      <EarlierAccountForm onMerged={onDone} />
    </SignInLayout>
  );
}
