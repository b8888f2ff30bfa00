import { type LtiRegistration, lmsId, lmsUrl } from "@shellyard/protocol";
import { z } from "zod";
import { call, parse } from "./http.ts";
import { anId } from "./message.ts";
import { CLAIM, CUSTOM, SCOPE } from "./names.ts";
import { PlatformError } from "./platform.ts";

/** The lab's addresses, as an LMS needs them. */
export interface ToolUrls {
  loginUrl: string;
  launchUrl: string;
  deepLinkingUrl: string;
  keySetUrl: string;
}

const TITLE = "Shellyard";
const DESCRIPTION = "A Unix lab: a terminal, a tutor and exercises that mark themselves.";
const CUSTOM_PARAMETERS = { [CUSTOM.history]: "$Context.id.history" };
const CANVAS_PICKERS = ["assignment_selection", "link_selection"];

const configuration = z.object({
  issuer: lmsId,
  authorization_endpoint: lmsUrl,
  token_endpoint: lmsUrl,
  jwks_uri: lmsUrl,
  registration_endpoint: lmsUrl,
  // Canvas puts a bare host name here, and wants its token URL as the audience.
  authorization_server: lmsUrl.pipe(lmsId).nullable().catch(null),
  scopes_supported: z.array(z.string()).optional(),
  "https://purl.imsglobal.org/spec/lti-platform-configuration": z
    .object({ product_family_code: z.string() })
    .optional()
    .catch(undefined),
});

const client = z.object({
  client_id: anId,
  deployment_id: anId.nullish(),
  [CLAIM.toolConfiguration]: z.object({ deployment_id: anId.nullish() }).nullish(),
});

/** Dynamic Registration: reads the LMS's configuration, and has it add the lab as a tool. */
export async function register(
  invitation: { configurationUrl: string; token?: string },
  tool: ToolUrls,
): Promise<LtiRegistration> {
  const { configurationUrl, token } = invitation;
  const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
  const lms = parse(await call(configurationUrl, { headers }), configuration, "its configuration");
  const own = [configurationUrl, lms.authorization_endpoint, lms.token_endpoint];
  const { origin } = new URL(lms.registration_endpoint);
  if (!own.some((url) => new URL(url).origin === origin)) {
    throw new PlatformError(
      `The LMS asks to be registered with at ${origin}, which is not its own.`,
    );
  }
  const answer = await call(lms.registration_endpoint, {
    method: "POST",
    headers: { ...headers, "Content-Type": "application/json" },
    body: JSON.stringify(registrationRequest(tool, lms)),
  });
  const made = parse(answer, client, "a registration");
  const deploymentId = made[CLAIM.toolConfiguration]?.deployment_id ?? made.deployment_id;
  return {
    issuer: lms.issuer,
    clientId: made.client_id,
    deploymentIds: deploymentId ? [deploymentId] : [],
    authorizationUrl: lms.authorization_endpoint,
    tokenUrl: lms.token_endpoint,
    keySetUrl: lms.jwks_uri,
    audience: lms.authorization_server,
  };
}

function registrationRequest(tool: ToolUrls, lms: z.infer<typeof configuration>): object {
  const product = lms["https://purl.imsglobal.org/spec/lti-platform-configuration"];
  const isCanvas = product?.product_family_code.startsWith("canvas");
  const picker = { type: "LtiDeepLinkingRequest", target_link_uri: tool.deepLinkingUrl };
  const link = { type: "LtiResourceLinkRequest", target_link_uri: tool.launchUrl };
  // Canvas shows a tool only in the places that it names, in words that the others refuse.
  const messages = isCanvas
    ? [
        { ...picker, placements: CANVAS_PICKERS },
        { ...link, placements: ["course_navigation"] },
      ]
    : [picker];
  const scopes = Object.values(SCOPE).filter((one) => lms.scopes_supported?.includes(one) ?? true);
  return {
    application_type: "web",
    response_types: ["id_token"],
    grant_types: ["client_credentials", "implicit"],
    token_endpoint_auth_method: "private_key_jwt",
    client_name: TITLE,
    initiate_login_uri: tool.loginUrl,
    redirect_uris: [tool.launchUrl],
    jwks_uri: tool.keySetUrl,
    scope: scopes.join(" "),
    [CLAIM.toolConfiguration]: {
      domain: new URL(tool.launchUrl).host,
      description: DESCRIPTION,
      target_link_uri: tool.launchUrl,
      custom_parameters: CUSTOM_PARAMETERS,
      claims: ["iss", "sub", "name", "given_name", "family_name", "email"],
      messages: messages.map((message) => ({ ...message, label: TITLE })),
      ...(isCanvas && { "https://canvas.instructure.com/lti/privacy_level": "public" }),
    },
  };
}

/** What Canvas takes under "Paste JSON" for a developer key. */
export function canvasConfiguration(tool: ToolUrls): object {
  const pickers = CANVAS_PICKERS.map((placement) => ({
    placement,
    message_type: "LtiDeepLinkingRequest",
    target_link_uri: tool.deepLinkingUrl,
  }));
  const navigation = {
    placement: "course_navigation",
    message_type: "LtiResourceLinkRequest",
    target_link_uri: tool.launchUrl,
    windowTarget: "_blank",
    default: "disabled",
  };
  return {
    title: TITLE,
    description: DESCRIPTION,
    oidc_initiation_url: tool.loginUrl,
    target_link_uri: tool.launchUrl,
    public_jwk_url: tool.keySetUrl,
    scopes: Object.values(SCOPE),
    custom_fields: CUSTOM_PARAMETERS,
    extensions: [
      {
        platform: "canvas.instructure.com",
        domain: new URL(tool.launchUrl).host,
        privacy_level: "public",
        settings: { text: TITLE, placements: [...pickers, navigation] },
      },
    ],
  };
}
