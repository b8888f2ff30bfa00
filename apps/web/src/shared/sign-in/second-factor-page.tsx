import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { refreshMe, useLogOut } from "../viewer/me.ts";
import { SecondFactorSetup } from "./second-factor-setup.tsx";
import { SignInLayout } from "./sign-in-layout.tsx";

/** Shown instead of every page while someone lacks the second factor that the lab requires of them. */
export default function SecondFactorPage({ onDone }: { onDone(): void }): ReactNode {
  const logOut = useLogOut();
  const leave = (
    <Button variant="quiet" onClick={() => logOut.mutate()}>
      Log out
    </Button>
  );
  return (
    <SignInLayout
      title="Set up a second factor"
      summary="Staff in this lab log in with a code from an authenticator app, beside their password."
      footer={leave}
    >
      <SecondFactorSetup onDone={() => refreshMe().then(onDone)} />
    </SignInLayout>
  );
}
