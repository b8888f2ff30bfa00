import type { Identity } from "@shellyard/db";
import { LabError, type Settings } from "@shellyard/protocol";
import * as oidc from "openid-client";
import { identityFrom, isComplete, withUserInfo } from "./claims.ts";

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
    return identityFrom(claims, this.#loginClaim);
  }

  async #claims(returnedTo: URL, challenge: Challenge): Promise<oidc.IDToken> {
    const server = (await this.#discover()).serverMetadata();
    const [first, second] = secretMethods(server);
    const exchange = (method: SecretMethod): Promise<oidc.IDToken> =>
      this.#exchange(this.#configure(server, method), returnedTo, challenge);
    // A provider may list both ways, and hold each client to the one that it registered.
    return exchange(first).catch((error: unknown) => {
      if (second && refusesClient(error)) return exchange(second);
      throw error;
    });
  }

  async #exchange(
    configuration: oidc.Configuration,
    returnedTo: URL,
    challenge: Challenge,
  ): Promise<oidc.IDToken> {
    const tokens = await oidc.authorizationCodeGrant(configuration, returnedTo, {
      expectedState: challenge.state,
      expectedNonce: challenge.nonce,
      pkceCodeVerifier: challenge.verifier,
    });
    const claims = tokens.claims();
    if (!claims) throw new Error("it sent no ID token");
    const hasUserInfo = configuration.serverMetadata().userinfo_endpoint !== undefined;
    if (isComplete(claims, this.#loginClaim) || !hasUserInfo) return claims;
    // The library refuses an answer that is about another subject.
    const userInfo = await oidc.fetchUserInfo(configuration, tokens.access_token, claims.sub);
    return withUserInfo(claims, userInfo);
  }

  #configure(server: oidc.ServerMetadata, method: SecretMethod): oidc.Configuration {
    const configuration = new oidc.Configuration(server, this.#clientId, {}, method(this.secret));
    configuration.timeout = TIMEOUT_SECONDS;
    if (this.#issuer.protocol === "http:") oidc.allowInsecureRequests(configuration);
    return configuration;
  }

  /** Asked for at first use, so that the lab starts while the provider is away. */
  #discover(): Promise<oidc.Configuration> {
    const execute = this.#issuer.protocol === "http:" ? [oidc.allowInsecureRequests] : [];
    const options = { execute, timeout: TIMEOUT_SECONDS };
    this.#configuration ??= oidc
      .discovery(this.#issuer, this.#clientId, undefined, undefined, options)
      .catch((error: Error) => {
        this.#configuration = undefined;
        const fix = "Try again, or ask an administrator to check SHELLYARD_OIDC_ISSUER.";
        throw new LabError("unavailable", `The provider cannot be used (${error.message}). ${fix}`);
      });
    return this.#configuration;
  }

  #explain(error: unknown): LabError {
    if (error instanceof LabError) return error;
    if (refusesClient(error)) {
      const fix =
        "An administrator should check SHELLYARD_OIDC_CLIENT_SECRET, which may have expired.";
      return new LabError("forbidden", `The provider does not accept the lab's secret. ${fix}`);
    }
    const refused =
      error instanceof oidc.AuthorizationResponseError || error instanceof oidc.ResponseBodyError;
    const cause = refused ? error.error : (error as Error).message;
    return new LabError(
      "forbidden",
      `The provider did not log you in (${cause.slice(0, 200)}). Try again.`,
    );
  }
}

type SecretMethod = (secret: string) => oidc.ClientAuth;

/** The ways to send the secret, in the body first: Google lists HTTP Basic but misreads it. */
function secretMethods(server: oidc.ServerMetadata): [SecretMethod, SecretMethod?] {
  const listed = server.token_endpoint_auth_methods_supported ?? [];
  if (!listed.includes("client_secret_post")) return [oidc.ClientSecretBasic];
  return [
    oidc.ClientSecretPost,
    listed.includes("client_secret_basic") ? oidc.ClientSecretBasic : undefined,
  ];
}

function refusesClient(error: unknown): boolean {
  if (error instanceof oidc.WWWAuthenticateChallengeError) {
    return error.cause.some(({ scheme }) => scheme === "basic");
  }
  return (
    error instanceof oidc.ResponseBodyError && /^(invalid|unauthorized)_client$/.test(error.error)
  );
}
