import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { api, failedWith } from "../api/client.ts";
import { ActionForm } from "../ui/action-form.tsx";
import { Callout } from "../ui/feedback.tsx";
import { loadSignedInUser, useLoginMethods } from "../viewer/me.ts";
import { CodeField, LoginField, PasswordField } from "./fields.tsx";
import { SignInLayout } from "./sign-in-layout.tsx";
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
    <SignInLayout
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
    </SignInLayout>
  );
}

export function LoginForm(): ReactNode {
  const [needsCode, setNeedsCode] = useState(false);
  const logIn = async (field: (name: string) => string): Promise<void> => {
    const json = { login: field("login"), password: field("password"), code: field("code") };
    // The reply sets a cookie that scripts cannot read. Its token is left unread too.
    await api.auth.login.$post({ json }).catch((error) => {
      if (failedWith(error, "code_needed")) setNeedsCode(true);
      throw error;
    });
    await loadSignedInUser();
  };
  return (
    <ActionForm submit="Log in" onSubmit={logIn}>
      <LoginField autoFocus />
      <PasswordField />
      {needsCode && <CodeField autoFocus required={false} />}
    </ActionForm>
  );
}
