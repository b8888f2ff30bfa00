import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { forwarded } from "../http/proxy.ts";
import type { LabEnv } from "../lab.ts";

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

export function setTokenCookie<E extends LabEnv>(
  c: Context<E>,
  token: string,
  maxAge: number,
): void {
  const addresses = [c.req.header("Origin"), c.var.lab.settings.SHELLYARD_PUBLIC_URL];
  const secure =
    forwarded(c, "Proto") === "https" || addresses.find(Boolean)?.startsWith("https:") === true;
  setCookie(c, cookieName(c), token, { httpOnly: true, sameSite: "Lax", secure, maxAge });
}

export function clearTokenCookie<E extends LabEnv>(c: Context<E>): void {
  deleteCookie(c, cookieName(c));
}
