import type { ReactNode } from "react";
import { useTitle } from "../ui/page.tsx";
import "./login.css";

interface SignInLayoutProps {
  title: string;
  heading?: string;
  summary?: ReactNode;
  footer?: ReactNode;
  children: ReactNode;
}

/** The frame of the pages that come before logging in. */
export function SignInLayout({
  title,
  heading,
  summary,
  footer,
  children,
}: SignInLayoutProps): ReactNode {
  useTitle(title);
  return (
    <main className="login">
      <header>
        <img src="/icon.svg" alt="" />
        <h1>{heading ?? title}</h1>
        {summary && <p className="muted">{summary}</p>}
      </header>
      <div className="login-card stack">{children}</div>
      {footer && <p className="muted small">{footer}</p>}
    </main>
  );
}
