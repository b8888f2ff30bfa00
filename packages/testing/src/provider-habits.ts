import type { IncomingHttpHeaders } from "node:http";

/** Where a sign-in service departs from the plain standard, by its documents and users' reports. */
export interface ProviderHabits {
  /** The claims that its ID token has. Any others are only in UserInfo. */
  inIdToken: string[];
  /** Claims that it never sends. */
  neverSent?: string[];
  /** Whether it takes the client's secret in the way that this request sends it. */
  takesSecret?(headers: IncomingHttpHeaders): boolean;
}

const basicOf = ({ authorization = "" }: IncomingHttpHeaders): string =>
  atob(authorization.replace("Basic ", ""));

export const PROVIDER_HABITS = {
  standard: { inIdToken: [] },
  // It does not undo the percent-encoding that the standard asks for in HTTP Basic.
  google: {
    inIdToken: ["email", "email_verified", "name"],
    takesSecret: (headers) => !basicOf(headers).includes("%"),
  },
  okta: {
    inIdToken: ["email", "name", "preferred_username"],
    takesSecret: (headers) => basicOf(headers) !== "",
  },
  entra: {
    inIdToken: ["email", "name", "preferred_username", "tid", "xms_edov"],
    neverSent: ["email_verified"],
  },
  keycloak: { inIdToken: ["email", "email_verified", "name", "preferred_username"] },
} satisfies Record<string, ProviderHabits>;
