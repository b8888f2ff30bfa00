import type { Context } from "hono";
import type { LabEnv } from "../lab/lab.ts";
import { forwarded } from "./proxy.ts";

/** A path's full address: as the lab is published, or else as this caller reached it. */
export function publicUrl<E extends LabEnv>(c: Context<E>, path: string): string {
  return ownUrl(c, path, c.req.header("Origin"));
}

/** The same for a request that may come from another site, whose Origin is not the lab's. */
export function ownUrl<E extends LabEnv>(c: Context<E>, path: string, origin?: string): string {
  const asked = new URL(c.req.url);
  const reached = `${forwarded(c, "Proto") ?? "http"}://${forwarded(c, "Host") ?? asked.host}`;
  const lab = c.var.lab.settings.SHELLYARD_PUBLIC_URL ?? origin ?? reached;
  return URL.parse(path, lab)?.href ?? new URL(path, asked).href;
}
