import { LabError, type LtiLogin } from "@shellyard/protocol";
import { createRemoteJWKSet, customFetch, errors, type JWTPayload, jwtVerify } from "jose";
import { call } from "./http.ts";
import { launchClaims, type Message, messageOf } from "./message.ts";
import { CLAIM } from "./names.ts";
import { type Platform, PlatformError } from "./platform.ts";
import { ALGORITHM } from "./signing.ts";

const CLOCK_TOLERANCE_SECONDS = 60;

/** Why a launch is not let in, and what an administrator can do about it. */
export class LaunchRefused extends LabError {
  /** Set if the launch is genuine, and only its deployment is unknown. */
  readonly deploymentId: string | undefined;

  constructor(message: string, deploymentId?: string) {
    super("forbidden", message);
    this.deploymentId = deploymentId;
  }
}

/** Where to send the browser, so that the LMS signs who is using it. */
export function authorizationUrl(
  platform: Platform,
  login: LtiLogin,
  launch: { state: string; nonce: string; launchUrl: string },
): string {
  const url = new URL(platform.authorizationUrl);
  const parameters = {
    scope: "openid",
    response_type: "id_token",
    response_mode: "form_post",
    prompt: "none",
    client_id: platform.clientId,
    redirect_uri: launch.launchUrl,
    state: launch.state,
    nonce: launch.nonce,
    login_hint: login.login_hint,
    lti_message_hint: login.lti_message_hint,
  };
  for (const [name, value] of Object.entries(parameters)) {
    if (value !== undefined) url.searchParams.set(name, value);
  }
  return url.href;
}

/** Checks what platforms have signed, and keeps their public keys for some minutes. */
export class LaunchVerifier {
  readonly #keySets = new Map<string, ReturnType<typeof createRemoteJWKSet>>();

  async verify(platform: Platform, idToken: string, nonce: string): Promise<Message> {
    const payload = await this.#signedClaims(platform, idToken).catch((error: unknown) => {
      throw new LaunchRefused(explain(error, platform));
    });
    if (payload.nonce !== nonce) {
      throw new LaunchRefused("The LMS's token was made for another launch. Open the link again.");
    }
    if ((payload.azp ?? [payload.aud].flat().join(" ")) !== platform.clientId) {
      throw new LaunchRefused(anotherClient(platform));
    }
    const claims = launchClaims.safeParse(payload);
    if (!claims.success) throw new LaunchRefused(explainClaim(claims.error.issues[0]?.path[0]));
    const message = messageOf(claims.data);
    if (platform.deploymentIds.includes(message.deploymentId)) return message;
    throw new LaunchRefused(
      `The launch comes from the deployment "${message.deploymentId}", which this lab does not ` +
        "know. An administrator can allow it on the LMS page.",
      message.deploymentId,
    );
  }

  async #signedClaims(platform: Platform, idToken: string): Promise<JWTPayload> {
    const keySet = this.#keySets.get(platform.keySetUrl) ?? remoteKeySet(platform.keySetUrl);
    this.#keySets.set(platform.keySetUrl, keySet);
    const { payload } = await jwtVerify(idToken, keySet, {
      algorithms: [ALGORITHM],
      issuer: platform.issuer,
      audience: platform.clientId,
      requiredClaims: ["exp"],
      maxTokenAge: "1 hour",
      clockTolerance: CLOCK_TOLERANCE_SECONDS,
    });
    return payload;
  }
}

function remoteKeySet(url: string): ReturnType<typeof createRemoteJWKSet> {
  return createRemoteJWKSet(new URL(url), {
    // A key that is not known is looked for at once, so that a platform's rotation refuses nobody.
    cooldownDuration: 0,
    [customFetch]: async () => new Response((await call(url)).text),
  });
}

function explain(error: unknown, platform: Platform): string {
  const checkKeys = `An administrator should check its key set URL, ${platform.keySetUrl}.`;
  if (error instanceof PlatformError) {
    return `The LMS's public keys could not be fetched. ${error.message} ${checkKeys}`;
  }
  const claim =
    error instanceof errors.JWTClaimValidationFailed || error instanceof errors.JWTExpired
      ? error.claim
      : undefined;
  if (claim === "aud") return anotherClient(platform);
  if (claim === "iss") {
    return `The LMS's token names another issuer than ${platform.issuer}. An administrator should check the issuer on the LMS page.`;
  }
  if (claim) {
    const what = error instanceof errors.JWTExpired ? "has expired" : "is not valid yet";
    return `The LMS's token ${what}. Open the link again. If this repeats, an administrator should compare the clocks of the lab and the LMS.`;
  }
  return `The launch is not signed with any of the LMS's public keys, by ${ALGORITHM}. ${checkKeys}`;
}

function anotherClient({ clientId }: Platform): string {
  return `The LMS's token is for another client than "${clientId}". An administrator should check the client ID on the LMS page.`;
}

function explainClaim(claim: PropertyKey | undefined): string {
  if (claim === "sub") return "The LMS did not say who you are. Log in to it, and try again.";
  if (claim === CLAIM.context) return "This link is in no course. Open Shellyard from a course.";
  return `The launch's claim ${String(claim)} is missing or not supported. An administrator should check that the LMS has the lab as an LTI 1.3 tool.`;
}
