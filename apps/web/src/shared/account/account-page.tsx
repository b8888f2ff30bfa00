import { LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "../api/client.ts";
import { EARLIER_ACCOUNT, EarlierAccountForm } from "../sign-in/earlier-account.tsx";
import { NewPasswordField } from "../sign-in/fields.tsx";
import { SingleSignOnButton } from "../sign-in/single-sign-on-button.tsx";
import { ActionForm, TextField } from "../ui/action-form.tsx";
import { Button } from "../ui/button.tsx";
import { ErrorMessage } from "../ui/feedback.tsx";
import { Page, Section } from "../ui/page.tsx";
import { loadSignedInUser, useLoginMethods, useLogOut } from "../viewer/me.ts";
import { useViewer } from "../viewer/viewer.ts";
import { SecondFactorSection } from "./second-factor-section.tsx";
import { SetAsideNotice } from "./set-aside-notice.tsx";
import { TokensSection } from "./tokens-section.tsx";

export default function AccountPage(): ReactNode {
  const { user, account } = useViewer().me;
  const provider = useLoginMethods()?.singleSignOn;
  const logOut = useLogOut({ everywhere: true });
  const changePassword = (field: (name: string) => string): Promise<unknown> =>
    api.me.password.$put({ json: { current: field("current"), password: field("password") } });
  return (
    <Page narrow title="Account" summary={`${user.name}, logged in as ${user.login}.`}>
      <SetAsideNotice />
      {account.hasEarlierAccount && (
        <Section {...EARLIER_ACCOUNT}>
          <EarlierAccountForm onMerged={loadSignedInUser} />
        </Section>
      )}
      {account.hasPassword && (
        <Section title="Password" summary="Changing it logs you out everywhere else.">
          <ActionForm submit="Change password" done="Changed" onSubmit={changePassword}>
            <input hidden readOnly autoComplete="username" value={user.login} />
            <TextField
              label="Current password"
              name="current"
              type="password"
              autoComplete="current-password"
            />
            <NewPasswordField />
          </ActionForm>
        </Section>
      )}
      {account.hasPassword && <SecondFactorSection account={account} />}
      {provider && (
        <Section title="Single sign-on" summary="Log in through your institution.">
          {account.hasSingleSignOn ? (
            <p>Connected to {provider}.</p>
          ) : (
            <div>
              <SingleSignOnButton connect />
            </div>
          )}
        </Section>
      )}
      <TokensSection />
      <Section
        title="Other devices"
        summary="For when you stayed logged in on a shared computer. Open terminals close too."
      >
        <div>
          <Button icon={LogOut} busy={logOut.isPending} onClick={() => logOut.mutate()}>
            Log out everywhere
          </Button>
        </div>
        <ErrorMessage error={logOut.error} />
      </Section>
    </Page>
  );
}
