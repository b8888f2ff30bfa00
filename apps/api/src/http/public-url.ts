import type { Context } from "hono";
import type { LabEnv } from "../lab.ts";
import { forwarded } from "./proxy.ts";

/** A path's full address: as the lab is published, or else as this caller reached it. */
export function publicUrl<E extends LabEnv>(c: Context<E>, path: string): string {
  const asked = new URL(c.req.url);
  const reached = `${forwarded(c, "Proto") ?? "http"}://${forwarded(c, "Host") ?? asked.host}`;
  const lab = c.var.lab.settings.SHELLYARD_PUBLIC_URL ?? c.req.header("Origin") ?? reached;
  return URL.parse(path, lab)?.href ?? new URL(path, asked).href;
}
