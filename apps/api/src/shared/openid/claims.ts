import type { Identity } from "@shellyard/db";
import { LabError, newLogin, personName } from "@shellyard/protocol";
import type { IDToken, UserInfoResponse } from "openid-client";

/** Whether the provider vouches for the address, if it says. `xms_edov` is Entra ID's word for it. */
function verificationOf(claims: IDToken): boolean | undefined {
  const said = claims.email_verified ?? claims.xms_edov;
  return said === undefined ? undefined : ["true", "1"].includes(String(said));
}

/** Whether an ID token says enough, with no need to ask for UserInfo. Okta's does not. */
export function isComplete(claims: IDToken, loginClaim: string): boolean {
  return loginClaim in claims && (loginClaim !== "email" || verificationOf(claims) !== undefined);
}

/** The ID token's claims win. UserInfo's `email_verified` applies only to UserInfo's own address. */
export function withUserInfo(claims: IDToken, userInfo: UserInfoResponse): IDToken {
  const isSameAddress = claims.email === undefined || claims.email === userInfo.email;
  return { ...userInfo, ...(!isSameAddress && { email_verified: false }), ...claims };
}

export function identityFrom(claims: IDToken, loginClaim: string): Identity {
  const login = newLogin.safeParse(claims[loginClaim]).data;
  if (!login) {
    throw new LabError(
      "forbidden",
      `The provider sent no usable "${loginClaim}". ${advice(claims)}`,
    );
  }
  // Some providers let anyone type any address into their profile.
  const isVerified = loginClaim !== "email" || verificationOf(claims);
  if (isVerified === false) {
    const fix = "Verify it there, or ask an administrator to mark it as verified.";
    throw new LabError("forbidden", `The provider has not verified ${login}. ${fix}`);
  }
  if (isVerified === undefined) {
    const cause = `The provider does not say whether ${login} is verified.`;
    throw new LabError("forbidden", `${cause} ${advice(claims)}`);
  }
  const name = personName.safeParse(claims.name).data;
  return { issuer: claims.iss, subject: claims.sub, login, name };
}

function advice(claims: IDToken): string {
  const isEntra = "tid" in claims;
  return isEntra
    ? "With Entra ID, an administrator should set SHELLYARD_OIDC_LOGIN_CLAIM=preferred_username, " +
        "or add the optional claims email and xms_edov to the app's ID token."
    : "An administrator should set SHELLYARD_OIDC_LOGIN_CLAIM to a claim that users cannot edit, " +
        "such as preferred_username.";
}
