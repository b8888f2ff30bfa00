import { type ReactNode, Suspense, useLayoutEffect } from "react";
import { Route, Switch } from "wouter";
import { useMe } from "../account/account.ts";
import { LoginPage } from "../account/login-page.tsx";
import { Loaded, Loading } from "../ui/feedback.tsx";
import { useTheme } from "../ui/theme.ts";
import { Boundary } from "./boundary.tsx";
import { ENTRANCES } from "./routes.ts";
import { Shell } from "./shell.tsx";
import "./app.css";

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
              <Route>{who ? <Shell me={who} /> : <LoginPage />}</Route>
            </Switch>
          </Suspense>
        </Boundary>
      )}
    </Loaded>
  );
}
