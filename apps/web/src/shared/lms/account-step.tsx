import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { LoginForm } from "../sign-in/login-page.tsx";
import SecondFactorPage from "../sign-in/second-factor-page.tsx";
import { SignInLayout } from "../sign-in/sign-in-layout.tsx";
import { SingleSignOnButton } from "../sign-in/single-sign-on-button.tsx";
import { ActionForm, TextField } from "../ui/action-form.tsx";
import { Button } from "../ui/button.tsx";
import { ErrorMessage } from "../ui/feedback.tsx";
import type { Me } from "../viewer/me.ts";
import { isFramed } from "./frame.ts";
import type { StepProps } from "./step.ts";

/** Asks someone who comes from an LMS whether an account that exists is theirs. */
export function AccountStep(props: StepProps<"account"> & { me: Me | null }): ReactNode {
  const { lms, person, namesake, me, onAnswer } = props;
  const keepApart = useMutation({ mutationFn: () => onAnswer({ kind: "keep-apart" }) });
  // An account that lacks a required second factor can do nothing else, so it cannot be connected.
  const [isSettingUp, setSettingUp] = useState(false);
  if (me?.account.secondFactor === "required" && !isSettingUp) setSettingUp(true);
  if (me && isSettingUp) return <SecondFactorPage onDone={() => setSettingUp(false)} />;

  const decline = (
    <Button variant="quiet" busy={keepApart.isPending} onClick={() => keepApart.mutate()}>
      No, use a separate account
    </Button>
  );
  return (
    <SignInLayout
      title="Is this account yours?"
      summary={`${lms} knows you as ${person}. Connect your account once, to keep one set of files and marks.`}
      footer={decline}
    >
      {me ? (
        <ActionForm submit="Connect my account" onSubmit={() => onAnswer({ kind: "connect" })}>
          <p className="lms-text">
            This browser is logged in as <strong>{me.user.login}</strong>.
          </p>
        </ActionForm>
      ) : (
        <>
          <p className="lms-text">
            <strong>{namesake}</strong> has an account here already.
          </p>
          {isFramed() ? <CodeForm onAnswer={onAnswer} /> : <LogIn />}
        </>
      )}
      <ErrorMessage error={keepApart.error} />
    </SignInLayout>
  );
}

function LogIn(): ReactNode {
  return (
    <>
      <SingleSignOnButton />
      <LoginForm />
    </>
  );
}

function CodeForm({ onAnswer }: Pick<StepProps<"account">, "onAnswer">): ReactNode {
  const hint = (
    <a href="/lms-code" target="_blank" rel="noopener">
      Log in and get a code, in a new tab
    </a>
  );
  return (
    <ActionForm
      submit="Connect my account"
      onSubmit={(field) => onAnswer({ kind: "connect", code: field("code") })}
    >
      <TextField label="Code" name="code" hint={hint} />
    </ActionForm>
  );
}
