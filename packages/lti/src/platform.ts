import type { LtiRegistration } from "@shellyard/protocol";

/** An LMS whose registration is complete. */
export interface Platform extends LtiRegistration {
  /** The origins at which people open it. */
  sites: string[];
}

/** An LMS has refused, failed or said something unusable. The message is fit for staff to read. */
export class PlatformError extends Error {
  override readonly name = "PlatformError";
  readonly status: number | undefined;
  /** How long it has asked to be left alone. */
  readonly retryAfterSeconds: number | undefined;

  constructor(message: string, reply: { status?: number; retryAfterSeconds?: number } = {}) {
    super(message);
    this.status = reply.status;
    this.retryAfterSeconds = reply.retryAfterSeconds;
  }
}

/** The issuer is not among them: all of Canvas's hosted sites share one, as do Blackboard's. */
export function originsOf({ sites, authorizationUrl, tokenUrl, keySetUrl }: Platform): string[] {
  const registered = [authorizationUrl, tokenUrl, keySetUrl].map((url) => new URL(url).origin);
  return [...new Set([...sites, ...registered])];
}

/** An address that came in a message is used only if it is the platform's own. */
export function requireOwnUrl(platform: Platform, address: string): URL {
  const url = URL.parse(address);
  if (url && originsOf(platform).includes(url.origin)) return url;
  throw new PlatformError(
    `The LMS gave an address at ${url?.origin ?? "no site"}, which is not one of its registered ` +
      "sites. If it is the LMS's own, an administrator can add it on the LMS page.",
  );
}
