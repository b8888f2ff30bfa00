import { type LtiFinding, lmsUrl } from "@shellyard/protocol";
import { z } from "zod";
import { requestToken } from "./access-tokens.ts";
import { call, parse } from "./http.ts";
import { SCOPE } from "./names.ts";
import { type Platform, PlatformError } from "./platform.ts";
import type { ToolUrls } from "./registration.ts";
import type { SigningKey } from "./signing.ts";

const keySet = z.object({ keys: z.array(z.object({ kty: z.string() })) });

const SERVICES = [
  { name: "Marks", scope: SCOPE.score, service: "Assignment and Grade Services" },
  { name: "Gradebook columns", scope: SCOPE.lineItems, service: "Assignment and Grade Services" },
  { name: "Rosters", scope: SCOPE.roster, service: "Names and Roles" },
];

/** Tries all of a registration that can be tried without a launch. */
export function checkPlatform(
  platform: Platform,
  tool: ToolUrls,
  key: SigningKey,
): Promise<LtiFinding[]> {
  return Promise.all([
    checkAddress(tool),
    checkDeployments(platform),
    attempt("The LMS's keys", () => countKeys(platform), "Check the key set URL."),
    ...SERVICES.map(({ name, scope, service }) =>
      attempt(
        name,
        () => requestToken(platform, scope, key).then(() => "The LMS grants access."),
        (error) => tokenAdvice(error, service, tool),
      ),
    ),
  ]);
}

function checkAddress({ launchUrl }: ToolUrls): LtiFinding {
  const { origin } = new URL(launchUrl);
  const ok = lmsUrl.safeParse(origin).success;
  const fix = "An LMS needs https://. Set SHELLYARD_PUBLIC_URL, and register again.";
  return { name: "The lab's address", ok, message: ok ? origin : `It is ${origin}. ${fix}` };
}

function checkDeployments({ deploymentIds }: Platform): LtiFinding {
  const ok = deploymentIds.length > 0;
  const fix = "Enter its ID, or open a link in the LMS once and allow the deployment here.";
  const message = ok ? `Allowed: ${deploymentIds.join(", ")}` : `None is allowed yet. ${fix}`;
  return { name: "Deployments", ok, message };
}

async function countKeys({ keySetUrl }: Platform): Promise<string> {
  const { keys } = parse(await call(keySetUrl), keySet, "a key set");
  const usable = keys.filter(({ kty }) => kty === "RSA").length;
  if (usable === 0) throw new PlatformError("The LMS's key set has no RSA key.");
  return `RSA keys found: ${usable}.`;
}

function tokenAdvice({ message, status }: PlatformError, service: string, tool: ToolUrls): string {
  if (!status || ![400, 401, 403].includes(status)) return "Check the token URL.";
  if (/scope/i.test(message)) return `Turn on ${service} for the tool in the LMS.`;
  if (/\baud/i.test(message)) return "Check the audience, and the token URL's host.";
  return `Check the client ID and the audience, that the tool is turned on in the LMS, and that the LMS can reach ${tool.keySetUrl}.`;
}

async function attempt(
  name: string,
  task: () => Promise<string>,
  advice: string | ((error: PlatformError) => string),
): Promise<LtiFinding> {
  try {
    return { name, ok: true, message: await task() };
  } catch (error) {
    if (!(error instanceof PlatformError)) throw error;
    const fix = typeof advice === "string" ? advice : advice(error);
    return { name, ok: false, message: `${fix} ${error.message}` };
  }
}
