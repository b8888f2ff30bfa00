import type { ToolUrls } from "@shellyard/lti";
import type { Context } from "hono";
import { ownUrl } from "../shared/http/public-url.ts";
import type { LabEnv } from "../shared/lab/lab.ts";

export function toolUrls<E extends LabEnv>(c: Context<E>): ToolUrls {
  return {
    loginUrl: ownUrl(c, "/lti/login"),
    launchUrl: ownUrl(c, "/lti/launch"),
    // Separate from the launch URL, so that the login can tell Deep Linking and stay in the frame.
    deepLinkingUrl: ownUrl(c, "/lti/pick"),
    keySetUrl: ownUrl(c, "/api/v1/lti/jwks"),
  };
}
