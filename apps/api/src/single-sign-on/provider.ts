import type { Identity } from "@shellyard/db";
import { LabError, newLogin, personName, type Settings } from "@shellyard/protocol";
import * as oidc from "openid-client";

/** The secrets that tie a provider's answer to the browser that asked for it. */
export interface Challenge {
  state: string;
  nonce: string;
  verifier: string;
}

const TIMEOUT_SECONDS = 10;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** The lab's OpenID Connect provider: the authorization code flow, with PKCE. */
export class Provider {
  readonly name: string;
  readonly secret: string;
  readonly #issuer: URL;
  readonly #clientId: string;
  readonly #loginClaim: string;
  #configuration: Promise<oidc.Configuration> | undefined;

  /** Undefined if the settings name no provider. */
  static of(settings: Settings): Provider | undefined {
    return settings.SHELLYARD_OIDC_ISSUER ? new Provider(settings) : undefined;
  }

  private constructor(settings: Settings) {
    const { SHELLYARD_OIDC_CLIENT_ID: clientId, SHELLYARD_OIDC_CLIENT_SECRET: secret } = settings;
    this.#issuer = new URL(String(settings.SHELLYARD_OIDC_ISSUER));
    if (!clientId || !secret) {
      throw new Error(
        "Single sign-on needs SHELLYARD_OIDC_CLIENT_ID and SHELLYARD_OIDC_CLIENT_SECRET.",
      );
    }
    if (this.#issuer.protocol === "http:" && !LOOPBACK.test(this.#issuer.hostname)) {
      throw new Error(
        "SHELLYARD_OIDC_ISSUER must start with https://, unless it is on this machine.",
      );
    }
    this.name = settings.SHELLYARD_OIDC_NAME;
    this.secret = secret;
    this.#clientId = clientId;
    this.#loginClaim = settings.SHELLYARD_OIDC_LOGIN_CLAIM;
  }

  /** Where to send the browser, and what to remember until it is back. */
  async begin(returnUrl: string): Promise<{ url: string; challenge: Challenge }> {
    const challenge = {
      state: oidc.randomState(),
      nonce: oidc.randomNonce(),
      verifier: oidc.randomPKCECodeVerifier(),
    };
    const url = oidc.buildAuthorizationUrl(await this.#discover(), {
      redirect_uri: returnUrl,
      scope: "openid email profile",
      state: challenge.state,
      nonce: challenge.nonce,
      code_challenge: await oidc.calculatePKCECodeChallenge(challenge.verifier),
      code_challenge_method: "S256",
    });
    return { url: url.href, challenge };
  }

  /** Who the provider says has logged in, from the address that it sent the browser back to. */
  async finish(returnedTo: URL, challenge: Challenge): Promise<Identity> {
    const claims = await this.#claims(returnedTo, challenge).catch((error: unknown) => {
      throw this.#explain(error);
    });
    const login = newLogin.safeParse(claims[this.#loginClaim]).data;
    if (!login) {
      const fix = "An administrator should check SHELLYARD_OIDC_LOGIN_CLAIM.";
      throw new LabError("forbidden", `The provider sent no usable "${this.#loginClaim}". ${fix}`);
    }
    // Some providers let anyone type any address into their profile.
    if (this.#loginClaim === "email" && String(claims.email_verified) !== "true") {
      throw new LabError(
        "forbidden",
        `The provider has not verified ${login}. Verify it there first.`,
      );
    }
    const name = personName.safeParse(claims.name).data;
    return { issuer: claims.iss, subject: claims.sub, login, name };
  }

  async #claims(returnedTo: URL, challenge: Challenge): Promise<oidc.IDToken> {
    const configuration = await this.#discover();
    const tokens = await oidc.authorizationCodeGrant(configuration, returnedTo, {
      expectedState: challenge.state,
      expectedNonce: challenge.nonce,
      pkceCodeVerifier: challenge.verifier,
    });
    const claims = tokens.claims();
    if (!claims) throw new Error("it sent no ID token");
    if (this.#loginClaim in claims) return claims;
    return {
      ...(await oidc.fetchUserInfo(configuration, tokens.access_token, claims.sub)),
      ...claims,
    };
  }

  /** Asked for at first use, so that the lab starts while the provider is away. */
  #discover(): Promise<oidc.Configuration> {
    const execute = this.#issuer.protocol === "http:" ? [oidc.allowInsecureRequests] : [];
    const options = { execute, timeout: TIMEOUT_SECONDS };
    this.#configuration ??= oidc
      .discovery(this.#issuer, this.#clientId, undefined, this.#authenticate, options)
      .catch((error: Error) => {
        this.#configuration = undefined;
        const fix = "Try again, or ask an administrator to check SHELLYARD_OIDC_ISSUER.";
        throw new LabError("unavailable", `The provider cannot be used (${error.message}). ${fix}`);
      });
    return this.#configuration;
  }

  /** HTTP Basic is the standard's default, but some providers take the secret only in the body. */
  readonly #authenticate: oidc.ClientAuth = (server, ...request) => {
    const methods = server.token_endpoint_auth_methods_supported ?? ["client_secret_basic"];
    const method = methods.includes("client_secret_basic")
      ? oidc.ClientSecretBasic
      : oidc.ClientSecretPost;
    return method(this.secret)(server, ...request);
  };

  #explain(error: unknown): LabError {
    if (error instanceof LabError) return error;
    const refused =
      error instanceof oidc.AuthorizationResponseError || error instanceof oidc.ResponseBodyError;
    const cause = refused ? error.error : (error as Error).message;
    return new LabError(
      "forbidden",
      `The provider did not log you in (${cause.slice(0, 200)}). Try again.`,
    );
  }
}
