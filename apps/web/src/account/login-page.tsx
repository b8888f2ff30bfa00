import type { ReactNode, SubmitEvent } from "react";
import { Button } from "../ui/button.tsx";
import { ErrorMessage } from "../ui/feedback.tsx";
import { Field } from "../ui/field.tsx";
import { useTitle } from "../ui/page.tsx";
import { useLogIn } from "./account.ts";
import "./login.css";

export function LoginPage(): ReactNode {
  useTitle("Log in");
  const logIn = useLogIn();
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    logIn.mutate({
      login: String(form.get("login")).trim(),
      password: String(form.get("password")),
    });
  };
  return (
    <main className="login">
      <header>
        <img src="/icon.svg" alt="" />
        <h1>Shellyard</h1>
        <p className="muted">A real terminal, with a tutor beside it.</p>
      </header>
      <form className="stack" method="post" onSubmit={submit}>
        <Field label="Login">
          {(control) => (
            <input
              {...control}
              name="login"
              required
              // biome-ignore lint/a11y/noAutofocus: the page has nothing else to do or to read
              autoFocus
              autoComplete="username"
              autoCapitalize="none"
              spellCheck={false}
            />
          )}
        </Field>
        <Field label="Password">
          {(control) => (
            <input
              {...control}
              name="password"
              type="password"
              required
              autoComplete="current-password"
            />
          )}
        </Field>
        <ErrorMessage error={logIn.error} />
        <Button type="submit" variant="primary" busy={logIn.isPending}>
          Log in
        </Button>
      </form>
      <p className="muted small">No account yet? Ask your instructor.</p>
    </main>
  );
}
