import { checkPassword } from "@shellyard/db";
import { LabError, type UserView } from "@shellyard/protocol";
import type { Context } from "hono";
import { callerAddress } from "../../shared/http/proxy.ts";
import type { LabEnv } from "../../shared/lab/lab.ts";
import { isOwnerOf } from "../../shared/limits/login-limits.ts";

/** Asks for the password again, so that someone at an unlocked screen cannot change the login. */
export async function requirePassword<E extends LabEnv>(
  c: Context<E>,
  { id, login }: UserView,
  password: string,
): Promise<void> {
  const { db, loginLimits } = c.var.lab;
  const attempt = { login, address: callerAddress(c) };
  const check = () => checkPassword(db, login, password);
  if ((await loginLimits.attempt(attempt, check, isOwnerOf(login)))?.id !== id) {
    throw new LabError("invalid", "The current password is wrong.");
  }
}
