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

/** What an account is called once it has given up its login. No roster can hold such a login. */
export function setAsideLogin(chosenLogin: string, suffix: string): string {
  return `${chosenLogin.slice(0, MAX_LOGIN_CHARS - suffix.length - 1).toWellFormed()}~${suffix}`;
}

/** Staff see solutions and marks, so nobody joins them on the strength of a login that they chose. */
export function requireProofForStaff({ login, proof }: { login: string; proof: LoginProof }): void {
  if (proof === "proven") return;
  throw new LabError(
    "conflict",
    `${login} came with a join code or from an LMS, so it may not be the person it names. ` +
      "Confirm who they are first, or add that person, who then gets an invitation.",
  );
}

/**
 * Whether signing on proves that an account with a chosen login is its person's. `listed` is the
 * account that it was set aside for. An address in a token never opens one that someone has claimed.
 */
export function identityProves(
  identity: { holderId?: string; login: string },
  account: Logins,
  listed?: { id: string; login: string; claimed: boolean },
): boolean {
  if (!listed) return proofOf(account) === "chosen" && account.login === identity.login;
  return listed.claimed ? listed.id === identity.holderId : listed.login === identity.login;
}
