import { createPrivateKey, createPublicKey, randomUUID } from "node:crypto";
import { type JWK, type JWTPayload, SignJWT } from "jose";

export const ALGORITHM = "RS256";

/** Keys are in PEM. */
export interface SigningKey {
  id: string;
  privateKey: string;
}

/** A token of the lab's that is good for five minutes. */
export function sign(claims: JWTPayload, key: SigningKey): Promise<string> {
  return (
    new SignJWT(claims)
      .setProtectedHeader({ alg: ALGORITHM, kid: key.id, typ: "JWT" })
      .setJti(randomUUID())
      // A little early, since an LMS whose clock is behind refuses a token from the future.
      .setIssuedAt("10 seconds ago")
      .setExpirationTime("5 minutes")
      .sign(createPrivateKey(key.privateKey))
  );
}

export function keySetOf(keys: { id: string; publicKey: string }[]): { keys: JWK[] } {
  return {
    keys: keys.map(({ id, publicKey }) => ({
      ...createPublicKey(publicKey).export({ format: "jwk" }),
      kid: id,
      alg: ALGORITHM,
      use: "sig",
    })),
  };
}
