import { findTokenHolder, issueToken } from "@shellyard/db";
import type { LoggedIn, UserView } from "@shellyard/protocol";
import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { CookieOptions } from "hono/utils/cookie";
import { forwarded } from "../http/proxy.ts";
import type { LabEnv } from "../lab/lab.ts";

const LOGIN_SECONDS = 14 * 24 * 60 * 60;

/** A browser shares cookies between a host's ports, so each lab's has a name of its own. */
const cookieName = <E extends LabEnv>(c: Context<E>): string => `shellyard_${c.var.lab.id}`;

export function credentialOf<E extends LabEnv>(
  c: Context<E>,
): { token: string; sentAs: "bearer" | "cookie" } | undefined {
  const bearer = c.req.header("Authorization")?.match(/^Bearer\b *(.*)$/i);
  if (bearer) return { token: bearer[1] ?? "", sentAs: "bearer" };
  const token = getCookie(c, cookieName(c));
  return token ? { token, sentAs: "cookie" } : undefined;
}

/** Who is logged in, on a route that anyone may call. */
export async function findCaller<E extends LabEnv>(c: Context<E>): Promise<UserView | undefined> {
  const credential = credentialOf(c);
  const holder = credential && (await findTokenHolder(c.var.lab.db, credential.token));
  return holder?.lacksRequiredFactor ? undefined : holder?.user;
}

/** Logs a user in: the token goes in the cookie, and in the reply for callers that are not pages. */
export async function logIn<E extends LabEnv>(c: Context<E>, user: UserView): Promise<LoggedIn> {
  const token = await issueToken(c.var.lab.db, user.id, LOGIN_SECONDS);
  setCookie(c, cookieName(c), token, privateCookie(c, LOGIN_SECONDS));
  return { token, user };
}

/** The options of a cookie that scripts cannot read, and that stays on TLS if the lab is on it. */
export function privateCookie<E extends LabEnv>(c: Context<E>, maxAge: number): CookieOptions {
  const addresses = [c.req.header("Origin"), c.var.lab.settings.SHELLYARD_PUBLIC_URL];
  const secure =
    forwarded(c, "Proto") === "https" || addresses.find(Boolean)?.startsWith("https:") === true;
  return { httpOnly: true, sameSite: "Lax", secure, maxAge };
}

export function clearTokenCookie<E extends LabEnv>(c: Context<E>): void {
  deleteCookie(c, cookieName(c));
}
