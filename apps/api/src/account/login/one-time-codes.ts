import {
  describeSecondFactor,
  type OfferedCode,
  openKey,
  type SealedUse,
  sealKey,
  spendCode,
} from "@shellyard/db";
import { LabError } from "@shellyard/protocol";
import { Secret, TOTP } from "otpauth";
import type { Lab } from "../../shared/lab/lab.ts";
import { RateLimitError } from "../../shared/limits/rate-limit-error.ts";

const USE: SealedUse = "second factor";

/** A new key: as it is stored, as it is typed into an app, and as an app scans it. */
export function newKey(lab: Lab, login: string): { sealedKey: string; key: string; uri: string } {
  const { SHELLYARD_SECRET } = lab.settings;
  if (!SHELLYARD_SECRET) {
    throw new LabError("conflict", "An administrator must set SHELLYARD_SECRET first.");
  }
  const secret = new Secret();
  const uri = new TOTP({ issuer: "Shellyard", label: login, secret }).toString();
  return { sealedKey: sealKey(secret.base32, USE, SHELLYARD_SECRET), key: secret.base32, uri };
}

export function offeredCode({ settings }: Lab, text: string): OfferedCode {
  return {
    text,
    stepOf(sealedKey) {
      const secret = openKey(sealedKey, USE, settings.SHELLYARD_SECRET ?? "");
      if (secret === undefined) {
        const cause = "SHELLYARD_SECRET has changed, so the lab cannot check your app's codes.";
        throw new LabError("conflict", `${cause} Use a recovery code, and set the app up again.`);
      }
      const token = text.replace(/\s/g, "");
      if (!/^\d{6}$/.test(token)) return undefined;
      const [totp, timestamp] = [new TOTP({ secret }), Date.now()];
      const drift = totp.validate({ token, timestamp });
      return drift === null ? undefined : totp.counter({ timestamp }) + drift;
    },
  };
}

/** Refuses unless the account has no second factor, or this is one of its unused codes. */
export async function requireCode(lab: Lab, userId: string, code?: string): Promise<void> {
  if (!code) {
    if ((await describeSecondFactor(lab.db, userId)).secondFactor !== "on") return;
    throw new LabError("code_needed", "Give the code from your authenticator app as well.");
  }
  const outcome = await spendCode(lab.db, userId, offeredCode(lab, code));
  if (outcome === "wrong") {
    throw new LabError("code_needed", "That code is wrong, or has been used. Try the next one.");
  }
  if (typeof outcome === "object") {
    const seconds = Math.ceil((outcome.waitUntil.getTime() - Date.now()) / 1_000);
    const fix = `Wait ${Math.ceil(seconds / 60)} min, or use a recovery code.`;
    throw new RateLimitError(`There have been too many wrong codes. ${fix}`, seconds);
  }
}
