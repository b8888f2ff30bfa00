import { z } from "zod";
import { call, parse } from "./http.ts";
import type { Platform } from "./platform.ts";
import { type SigningKey, sign } from "./signing.ts";

const tokenAnswer = z.object({
  access_token: z.string().regex(/^[!-~]+$/),
  expires_in: z.coerce.number().catch(300),
});

interface AccessToken {
  value: string;
  expiresAt: number;
}

/** Asks for one scope only, so that an LMS which denies one service still grants the others. */
export async function requestToken(
  platform: Platform,
  scope: string,
  key: SigningKey,
  signal?: AbortSignal,
): Promise<AccessToken> {
  const { clientId, audience, tokenUrl } = platform;
  const body = new URLSearchParams({
    grant_type: "client_credentials",
    client_assertion_type: "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
    client_assertion: await sign({ iss: clientId, sub: clientId, aud: audience ?? tokenUrl }, key),
    scope,
  });
  const answer = await call(tokenUrl, { method: "POST", body, signal });
  const { access_token, expires_in } = parse(answer, tokenAnswer, "an access token");
  // Given up early, so that it does not run out on the way.
  return { value: access_token, expiresAt: Date.now() + expires_in * 900 };
}

/** The access tokens that this process holds. Calls at the same time share one request. */
export class AccessTokens {
  readonly #held = new Map<string, Promise<AccessToken>>();
  readonly #signingKey: () => Promise<SigningKey>;

  constructor(signingKey: () => Promise<SigningKey>) {
    this.#signingKey = signingKey;
  }

  async get(platform: Platform, scope: string, signal?: AbortSignal): Promise<string> {
    const name = nameOf(platform, scope);
    const held = this.#held.get(name);
    if (held) {
      const { value, expiresAt } = await held;
      if (expiresAt > Date.now()) return value;
      if (this.#held.get(name) !== held) return this.get(platform, scope, signal);
    }
    const asked = this.#signingKey().then((key) => requestToken(platform, scope, key, signal));
    this.#held.set(name, asked);
    asked.catch(() => this.#held.delete(name));
    return (await asked).value;
  }

  forget(platform: Platform, scope: string): void {
    this.#held.delete(nameOf(platform, scope));
  }
}

function nameOf({ tokenUrl, clientId, audience }: Platform, scope: string): string {
  return JSON.stringify([tokenUrl, clientId, audience, scope]);
}
