import type { AccountLink } from "@shellyard/db";
import type { IssuedLink } from "@shellyard/protocol";
import type { Context } from "hono";
import { publicUrl } from "../http/public-url.ts";
import type { LabEnv } from "../lab.ts";

export function showLink<E extends LabEnv>(c: Context<E>, link: AccountLink): IssuedLink {
  return { url: publicUrl(c, link.path), expiresAt: link.expiresAt.toISOString() };
}
