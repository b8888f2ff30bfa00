import { type ReactNode, useLayoutEffect } from "react";
import { useMe } from "../account/account.ts";
import { LoginPage } from "../account/login-page.tsx";
import { Loaded } from "../ui/feedback.tsx";
import { useTheme } from "../ui/theme.ts";
import { Shell } from "./shell.tsx";
import "./app.css";

export function App(): ReactNode {
  const me = useMe();
  const { theme } = useTheme();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  // The login form shows at whatever address was asked for, which opens once it is filled in.
  return <Loaded query={me}>{(who) => (who ? <Shell me={who} /> : <LoginPage />)}</Loaded>;
}
