import type { ReactNode } from "react";
import { Link } from "wouter";
import { api } from "../api/client.ts";
import { ActionForm, TextField } from "../ui/action-form.tsx";
import { Callout } from "../ui/feedback.tsx";
import { becomeUser, useLoginMethods } from "./account.ts";
import { Entrance } from "./entrance.tsx";
import { LoginField } from "./fields.tsx";
import { SingleSignOnButton } from "./single-sign-on-button.tsx";

export function LoginPage(): ReactNode {
  const footer = (
    <>
      New here? Open your invitation link, or <Link href="/join">enter a join code</Link>.
      <br />
      Forgot your password? Ask your instructor for a reset link.
    </>
  );
  return (
    <Entrance
      title="Log in"
      heading="Shellyard"
      summary="A real terminal, with a tutor beside it."
      footer={footer}
    >
      {useLoginMethods()?.needsAdministrator && (
        <Callout>
          This lab has no administrator yet. Open the link that it printed when it started, or run{" "}
          <code>shellyard admin add LOGIN</code>.
        </Callout>
      )}
      <SingleSignOnButton />
      <LoginForm />
    </Entrance>
  );
}

export function LoginForm(): ReactNode {
  const logIn = async (field: (name: string) => string): Promise<void> => {
    // The reply sets a cookie that scripts cannot read. Its token is left unread too.
    await api.auth.login.$post({ json: { login: field("login"), password: field("password") } });
    await becomeUser();
  };
  return (
    <ActionForm submit="Log in" onSubmit={logIn}>
      <LoginField autoFocus />
      <TextField label="Password" name="password" type="password" autoComplete="current-password" />
    </ActionForm>
  );
}
