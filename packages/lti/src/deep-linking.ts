import { randomUUID } from "node:crypto";
import { CLAIM, CUSTOM, LTI_VERSION } from "./names.ts";
import type { Platform } from "./platform.ts";
import { FULL_MARKS } from "./score.ts";
import { type SigningKey, sign } from "./signing.ts";

export interface Picked {
  deploymentId: string;
  /** What the LMS asked to be given back. */
  data?: string;
  launchUrl: string;
  /** With none, the LMS gets one link to the course as a whole, and no column. */
  assignments: { id: string; title: string; dueAt: Date | null }[];
}

/** The answer that has the LMS make a link, and a column in its gradebook, for each assignment. */
export function signPicked(platform: Platform, picked: Picked, key: SigningKey): Promise<string> {
  const items = picked.assignments.map(({ id, title, dueAt }) => ({
    type: "ltiResourceLink",
    title,
    url: `${picked.launchUrl}?${CUSTOM.assignment}=${id}`,
    custom: { [CUSTOM.assignment]: id },
    lineItem: { label: title, scoreMaximum: FULL_MARKS, resourceId: id },
    ...(dueAt && { submission: { endDateTime: dueAt.toISOString() } }),
  }));
  const toCourse = { type: "ltiResourceLink", title: "Shellyard", url: picked.launchUrl };
  const claims = {
    iss: platform.clientId,
    aud: platform.issuer,
    nonce: randomUUID(),
    [CLAIM.messageType]: "LtiDeepLinkingResponse",
    [CLAIM.version]: LTI_VERSION,
    [CLAIM.deploymentId]: picked.deploymentId,
    [CLAIM.deepLinkingData]: picked.data,
    [CLAIM.contentItems]: items.length > 0 ? items : [toCourse],
  };
  return sign(claims, key);
}
