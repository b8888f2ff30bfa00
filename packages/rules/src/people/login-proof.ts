import { LabError, type LoginProof } from "@shellyard/protocol";

// A login is proven if staff gave it out, or if the sign-on provider vouches for it. One that was
// typed in with a join code, or that an LMS gave, is only chosen: anyone can type a classmate's address.

interface Logins {
  login: string;
  chosenLogin: string | null;
}

const MAX_LOGIN_CHARS = 320;

export function proofOf({ login, chosenLogin }: Logins): LoginProof {
  if (chosenLogin === null) return "proven";
  return login === chosenLogin ? "chosen" : "set-aside";
}

/**
 * The new login of an account whose self-chosen login was given to its real owner. No roster can
 * contain such a login.
 */
export function setAsideLogin(chosenLogin: string, suffix: string): string {
  return `${chosenLogin.slice(0, MAX_LOGIN_CHARS - suffix.length - 1).toWellFormed()}~${suffix}`;
}

/** Staff see solutions and marks, so an account with a self-chosen login cannot be made staff. */
export function requireProofForStaff({ login, proof }: { login: string; proof: LoginProof }): void {
  if (proof === "proven") return;
  throw new LabError(
    "conflict",
    `${login} came with a join code or from an LMS, so it may not be the person it names. ` +
      "Confirm who they are first, or add that person, who then gets an invitation.",
  );
}

/**
 * Whether single sign-on proves that an account with a self-chosen login belongs to that person.
 * `listed` is the account that it was set aside for. If that one is in use, a matching address is
 * not enough: the identity must be its own.
 */
export function identityProves(
  identity: { holderId?: string; login: string },
  account: Logins,
  listed?: { id: string; login: string; claimed: boolean },
): boolean {
  if (!listed) return proofOf(account) === "chosen" && account.login === identity.login;
  return listed.claimed ? listed.id === identity.holderId : listed.login === identity.login;
}
