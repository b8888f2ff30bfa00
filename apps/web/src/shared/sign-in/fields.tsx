import { LIMITS, MIN_PASSWORD_CHARS } from "@shellyard/protocol";
import type { ComponentProps, ReactNode } from "react";
import { TextField } from "../ui/action-form.tsx";

type Overrides = Partial<ComponentProps<typeof TextField>>;

export function LoginField(props: Overrides): ReactNode {
  return (
    <TextField
      label="Login"
      name="login"
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
    />
  );
}

export function NameField(props: Overrides): ReactNode {
  return (
    <TextField
      label="Your name"
      name="name"
      autoComplete="name"
      maxLength={LIMITS.nameChars}
      {...props}
    />
  );
}

export function NewPasswordField(): ReactNode {
  return (
    <TextField
      label="New password"
      hint={`At least ${MIN_PASSWORD_CHARS} characters. A few words will do.`}
      name="password"
      type="password"
      minLength={MIN_PASSWORD_CHARS}
      autoComplete="new-password"
    />
  );
}

export function PasswordField(props: Overrides): ReactNode {
  return (
    <TextField
      label="Password"
      name="password"
      type="password"
      autoComplete="current-password"
      {...props}
    />
  );
}

export function CodeField(props: Overrides): ReactNode {
  return (
    <TextField
      label="One-time code"
      hint="From your authenticator app. A recovery code works too."
      name="code"
      autoComplete="one-time-code"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
    />
  );
}
