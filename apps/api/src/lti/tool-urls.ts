import type { ToolUrls } from "@shellyard/lti";
import type { Context } from "hono";
import { ownUrl } from "../shared/http/public-url.ts";
import type { LabEnv } from "../shared/lab/lab.ts";

export function toolUrls<E extends LabEnv>(c: Context<E>): ToolUrls {
  return {
    loginUrl: ownUrl(c, "/lti/login"),
    launchUrl: ownUrl(c, "/lti/launch"),
    // An address of its own, by which a login in a frame knows to stay there.
    deepLinkingUrl: ownUrl(c, "/lti/pick"),
    keySetUrl: ownUrl(c, "/api/v1/lti/jwks"),
  };
}
