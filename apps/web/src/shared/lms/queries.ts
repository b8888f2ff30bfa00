import type { LtiPlatformChange } from "@shellyard/protocol";
import { api } from "../api/client.ts";
import { queries } from "../api/queries.ts";

export const platformApi = api.lti.platforms[":id"];

/** How often a page asks what the workers have done meanwhile. */
export const REFRESH_MS = 3_000;

/** Refetches every query under the key "lms". */
export function refreshLms(): Promise<void> {
  return queries.invalidateQueries({ queryKey: ["lms"] });
}

export async function changePlatform(id: string, json: LtiPlatformChange): Promise<void> {
  await platformApi.$patch({ param: { id }, json });
  await refreshLms();
}

/** The entries of a field that takes several, divided by spaces or commas. */
export function listOf(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}
