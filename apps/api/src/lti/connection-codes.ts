// A frame may get no cookies, so the user proves their login with a code from another tab.
import { randomBytes } from "node:crypto";
import { LabError } from "@shellyard/protocol";
import type { Lab } from "../shared/lab/lab.ts";

const CODE_SECONDS = 300;

export async function issueCode({ bus }: Lab, userId: string): Promise<string> {
  const code = randomBytes(8).toString("hex");
  await bus.redis.set(bus.key(`lms-code:${code}`), userId, "EX", CODE_SECONDS);
  return code;
}

/** Uses a code up, and returns whose it was. */
export async function redeemCode({ bus }: Lab, code: string): Promise<string> {
  const userId = await bus.redis.getdel(bus.key(`lms-code:${code.trim().toLowerCase()}`));
  if (userId) return userId;
  throw new LabError("invalid", "That code is wrong, used or over five minutes old. Get another.");
}
