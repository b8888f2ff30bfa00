import { lazy, type ReactNode, Suspense, useLayoutEffect, useState } from "react";
import { Route, Switch } from "wouter";
import { LoginPage } from "../shared/sign-in/login-page.tsx";
import { Loaded, Loading } from "../shared/ui/feedback.tsx";
import { useTheme } from "../shared/ui/theme.ts";
import { type Me, useMe } from "../shared/viewer/me.ts";
import { ErrorBoundary } from "./error-boundary.tsx";
import { PUBLIC_ROUTES } from "./routes.ts";
import { SignedInLayout } from "./signed-in-layout.tsx";
import "./app.css";

const SecondFactorPage = lazy(() => import("../shared/sign-in/second-factor-page.tsx"));

export function App(): ReactNode {
  const me = useMe();
  const { theme } = useTheme();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  // The login form shows at whatever address was asked for, which opens once it is filled in.
  return (
    <Loaded query={me}>
      {(who) => (
        <ErrorBoundary>
          <Suspense fallback={<Loading />}>
            <Switch>
              {PUBLIC_ROUTES.map(({ path, page: Page }) => (
                <Route key={path} path={path}>
                  <Page me={who} />
                </Route>
              ))}
              <Route>{who ? <SignedIn me={who} key={who.user.id} /> : <LoginPage />}</Route>
            </Switch>
          </Suspense>
        </ErrorBoundary>
      )}
    </Loaded>
  );
}

function SignedIn({ me }: { me: Me }): ReactNode {
  // Kept in state, or a refetch of the account would hide the recovery codes before they are read.
  const [isSettingUp, setSettingUp] = useState(false);
  if (me.account.secondFactor === "required" && !isSettingUp) setSettingUp(true);
  return isSettingUp ? (
    <SecondFactorPage onDone={() => setSettingUp(false)} />
  ) : (
    <SignedInLayout me={me} />
  );
}
