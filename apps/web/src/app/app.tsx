import { lazy, type ReactNode, Suspense, useLayoutEffect } from "react";
import { Route, Switch } from "wouter";
import { useMe } from "../account/account.ts";
import { LoginPage } from "../account/login-page.tsx";
import { Loaded, Loading } from "../ui/feedback.tsx";
import { useTheme } from "../ui/theme.ts";
import { Boundary } from "./boundary.tsx";
import { Shell } from "./shell.tsx";
import "./app.css";

const WelcomePage = lazy(() => import("../account/welcome-page.tsx"));
const SingleSignOnPage = lazy(() => import("../account/single-sign-on-page.tsx"));
const JoinPage = lazy(() => import("../joining/join-page.tsx"));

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
        <Boundary>
          <Suspense fallback={<Loading />}>
            <Switch>
              <Route path="/welcome" component={WelcomePage} />
              <Route path="/single-sign-on" component={SingleSignOnPage} />
              <Route path="/join">
                <JoinPage me={who} />
              </Route>
              <Route>{who ? <Shell me={who} /> : <LoginPage />}</Route>
            </Switch>
          </Suspense>
        </Boundary>
      )}
    </Loaded>
  );
}
