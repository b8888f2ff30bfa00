import type { AccountLink } from "@shellyard/db";
import type { IssuedLink } from "@shellyard/protocol";
import type { Context } from "hono";
import type { LabEnv } from "../lab/lab.ts";
import { publicUrl } from "./public-url.ts";

export function showLink<E extends LabEnv>(c: Context<E>, link: AccountLink): IssuedLink {
  return { url: publicUrl(c, link.path), expiresAt: link.expiresAt.toISOString() };
}
