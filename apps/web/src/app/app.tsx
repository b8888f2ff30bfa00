import { lazy, type ReactNode, Suspense, useLayoutEffect, useState } from "react";
import { Route, Switch } from "wouter";
import { type Me, useMe } from "../account/account.ts";
import { LoginPage } from "../account/login-page.tsx";
import { Loaded, Loading } from "../ui/feedback.tsx";
import { useTheme } from "../ui/theme.ts";
import { Boundary } from "./boundary.tsx";
import { ENTRANCES } from "./routes.ts";
import { Shell } from "./shell.tsx";
import "./app.css";

const SecondFactorPage = lazy(() => import("../account/second-factor-page.tsx"));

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
              {ENTRANCES.map(({ path, page: Entrance }) => (
                <Route key={path} path={path}>
                  <Entrance me={who} />
                </Route>
              ))}
              <Route>{who ? <SignedIn me={who} key={who.user.id} /> : <LoginPage />}</Route>
            </Switch>
          </Suspense>
        </Boundary>
      )}
    </Loaded>
  );
}

function SignedIn({ me }: { me: Me }): ReactNode {
  // The set-up stays until it is finished, or a refresh would take its recovery codes away unread.
  const [isSettingUp, setSettingUp] = useState(false);
  if (me.account.secondFactor === "required" && !isSettingUp) setSettingUp(true);
  return isSettingUp ? <SecondFactorPage onDone={() => setSettingUp(false)} /> : <Shell me={me} />;
}
