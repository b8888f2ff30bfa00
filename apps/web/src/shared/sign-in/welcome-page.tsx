import type { LinkView } from "@shellyard/protocol";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { api, read } from "../api/client.ts";
import { PUBLIC } from "../api/queries.ts";
import { ActionForm } from "../ui/action-form.tsx";
import { ErrorMessage, Loading } from "../ui/feedback.tsx";
import { ASK_ONCE, loadSignedInUser, useFragment } from "../viewer/me.ts";
import { EarlierAccountStep } from "./earlier-account.tsx";
import { CodeField, LoginField, NameField, NewPasswordField } from "./fields.tsx";
import { SignInLayout } from "./sign-in-layout.tsx";

const WORDS: Record<LinkView["purpose"], { title: string; summary: string; submit: string }> = {
  "first-administrator": {
    title: "Set up your lab",
    summary: "Make the administrator's account.",
    submit: "Create the account",
  },
  invitation: {
    title: "Welcome to Shellyard",
    summary: "Choose a password to begin.",
    submit: "Begin",
  },
  reset: {
    title: "Reset your password",
    summary: "This logs you out everywhere else.",
    submit: "Set the password",
  },
};

/** Where an invitation, a reset link and the first administrator's link lead. */
export default function WelcomePage(): ReactNode {
  const token = useFragment();
  const [, navigate] = useLocation();
  const { data: link, error } = useQuery({
    ...ASK_ONCE,
    queryKey: [PUBLIC, "link", token],
    queryFn: () => read(api.auth.link.preview.$post({ json: { token } })),
  });
  const [hasEarlierAccount, setHasEarlierAccount] = useState(false);
  const enter = async (): Promise<void> => {
    await loadSignedInUser();
    navigate("/", { replace: true });
  };
  if (hasEarlierAccount) return <EarlierAccountStep onDone={enter} />;
  if (!link) {
    return (
      <SignInLayout title="Shellyard" footer={<Link href="/">Log in</Link>}>
        {error ? <ErrorMessage error={error} /> : <Loading />}
      </SignInLayout>
    );
  }

  const accept = async (field: (name: string) => string): Promise<void> => {
    const chosen = {
      login: link.login ? undefined : field("login"),
      name: field("name") || undefined,
      code: field("code"),
    };
    await api.auth.link.$post({ json: { token, password: field("password"), ...chosen } });
    const { account } = await read(api.me.$get());
    if (account.hasEarlierAccount && link.purpose === "invitation") setHasEarlierAccount(true);
    else await enter();
  };
  const { submit, ...words } = WORDS[link.purpose];
  return (
    <SignInLayout {...words}>
      <ActionForm key={token} submit={submit} onSubmit={accept}>
        {link.login ? (
          <LoginField readOnly value={link.login} />
        ) : (
          <LoginField hint="An e-mail address or a user name." />
        )}
        {link.name === null && <NameField />}
        <NewPasswordField />
        {link.needsCode && <CodeField />}
      </ActionForm>
    </SignInLayout>
  );
}
