import {
  beginLaunch,
  listPlatforms,
  type RegisteredPlatform,
  requireRegistered,
} from "@shellyard/db";
import { authorizationUrl, LaunchRefused } from "@shellyard/lti";
import type { LtiLogin } from "@shellyard/protocol";
import type { Context } from "hono";
import type { Lab, LabEnv } from "../shared/lab/lab.ts";
import { toolUrls } from "./tool-urls.ts";

export const launchCookie = (launchId: string): string => `shellyard_launch_${launchId}`;

/** The client ID is optional, and needed only where several registrations share an issuer. */
export async function platformOf({ db }: Lab, login: LtiLogin): Promise<RegisteredPlatform> {
  const { iss, client_id: clientId, lti_deployment_id: deploymentId = "" } = login;
  const fitting = (await listPlatforms(db)).filter(
    ({ registration }) =>
      registration?.issuer === iss && (clientId ?? registration.clientId) === registration.clientId,
  );
  const [platform, other] =
    fitting.length > 1
      ? fitting.filter(({ registration }) => registration?.deploymentIds.includes(deploymentId))
      : fitting;
  if (platform && !other) return requireRegistered(db, platform.id);
  throw new LaunchRefused(
    fitting.length > 1
      ? `Several LMSs here have the issuer ${iss}, and this one sent no client ID. An administrator should check their deployments on the LMS page.`
      : `This lab has no LMS with the issuer ${iss}${clientId ? ` and the client ID "${clientId}"` : ""}. An administrator can register it on the LMS page.`,
  );
}

/** The LMS's login address, and a secret that identifies this browser when it returns. */
export async function beginLogin<E extends LabEnv>(
  c: Context<E>,
  platform: RegisteredPlatform,
  login: LtiLogin,
): Promise<{ url: string; launchId: string; secret: string }> {
  const { id, nonce, secret } = await beginLaunch(c.var.lab.db, platform.id);
  const { launchUrl } = toolUrls(c);
  const url = authorizationUrl(platform, login, { state: id, nonce, launchUrl });
  return { url, launchId: id, secret };
}
