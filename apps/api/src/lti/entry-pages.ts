// The addresses to which an LMS sends a browser. They take other sites' forms, and may be framed.
import {
  acceptMessage,
  changePlatform,
  findLaunch,
  findPlatform,
  LAUNCH_SECONDS,
  listPlatforms,
  noteRefusal,
  requireOpenRegistration,
  requireRegistered,
} from "@shellyard/db";
import { LaunchRefused, originsOf, PlatformError, register } from "@shellyard/lti";
import {
  ERROR_STATUS,
  LabError,
  LIMITS,
  type LtiPlatform,
  lmsUrl,
  ltiLogin,
  typedText,
} from "@shellyard/protocol";
import { type Context, Hono } from "hono";
import { setCookie } from "hono/cookie";
import { z } from "zod";
import { privateCookie } from "../shared/access/credentials.ts";
import { anyone } from "../shared/access/rules.ts";
import { errorReply } from "../shared/http/errors.ts";
import type { Framing } from "../shared/http/headers.ts";
import type { LabEnv } from "../shared/lab/lab.ts";
import { invalidInput } from "../shared/routing/invalid-input.ts";
import { limitBody } from "../shared/routing/route.ts";
import { beginLogin, launchCookie, platformOf } from "./login.ts";
import { refusalPage } from "./refusal-page.ts";
import { toolUrls } from "./tool-urls.ts";

type EntryEnv = LabEnv & { Variables: { framing?: Framing } };

const anId = z.guid();

const authorization = z.object({
  state: z.string().optional(),
  id_token: z.string().optional(),
  error: typedText(200).optional(),
  error_description: typedText(1_000).optional(),
});

const invitation = z.object({
  openid_configuration: lmsUrl,
  registration_token: typedText(LIMITS.lmsHintChars)
    .regex(/^[!-~]*$/)
    .optional(),
});

export const ltiEntryPages = new Hono<EntryEnv>()
  .use("/lti/*", anyone.guard, limitBody(LIMITS.jsonBodyBytes))
  .on(["GET", "POST"], "/lti/login", async (c) => {
    const login = await fieldsOf(c, ltiLogin);
    const platform = await platformOf(c.var.lab, login);
    allowFraming(c, platform.sites);
    if (c.req.header("Sec-Fetch-Dest") === "iframe") {
      // A frame may get no cookies, so its page restarts the launch, usually in a new tab.
      const step = login.target_link_uri?.startsWith(toolUrls(c).deepLinkingUrl) ? "pick" : "open";
      return c.redirect(`/from-lms/${platform.id}/${step}#${new URLSearchParams(login)}`, 303);
    }
    const { url, launchId, secret } = await beginLogin(c, platform, login);
    setCookie(c, launchCookie(launchId), secret, {
      ...privateCookie(c, LAUNCH_SECONDS),
      path: "/api/v1/lti/launch",
      // This request's Origin is the LMS's, and says nothing of the lab.
      secure: toolUrls(c).launchUrl.startsWith("https:"),
    });
    return c.redirect(url, 303);
  })
  .on("POST", ["/lti/launch", "/lti/pick"], async (c) => {
    const { db, launchVerifier } = c.var.lab;
    const { state, id_token: token, error, error_description } = await fieldsOf(c, authorization);
    const launch = anId.safeParse(state).success && (await findLaunch(db, String(state)));
    if (!launch || launch.message) throw replayed();
    const platform = await requireRegistered(db, launch.platformId);
    allowFraming(c, platform.sites);
    try {
      if (!token) throw unsigned(error_description ?? error);
      const message = await launchVerifier.verify(platform, token, launch.nonce);
      if (!(await acceptMessage(db, launch.id, message))) throw replayed();
    } catch (refusal) {
      if (refusal instanceof LaunchRefused) await noteRefusal(db, platform.id, refusal);
      throw refusal;
    }
    // Nobody is logged in until that page proves that this browser began the launch.
    return c.redirect(`/from-lms/${platform.id}/launch#${launch.id}`, 303);
  })
  .on("GET", ["/lti/launch", "/lti/pick"], () => {
    throw new LabError(
      "invalid",
      "This address works only from a link in your LMS. Open it there.",
    );
  })
  .get("/lti/register/:secret", async (c) => {
    const { db } = c.var.lab;
    const { id, sites } = await requireOpenRegistration(db, c.req.param("secret"));
    allowFraming(c, sites);
    const { openid_configuration, registration_token: token } = await fieldsOf(c, invitation);
    const registration = await register(
      { configurationUrl: openid_configuration, token },
      toolUrls(c),
    );
    await changePlatform(db, id, { registration });
    return c.redirect(`/from-lms/${id}/registered`, 303);
  })
  .get("/from-lms/:platformId/:step", async (c, next) => {
    const id = anId.safeParse(c.req.param("platformId")).data;
    const platform = id && (await findPlatform(c.var.lab.db, id));
    if (platform) allowFraming(c, platform.sites, formTargetsOf(platform));
    await next();
  })
  .onError(async (thrown, c) => {
    const error =
      thrown instanceof PlatformError ? new LabError("invalid", thrown.message) : thrown;
    if (!(error instanceof LabError && c.req.header("Accept")?.includes("text/html"))) {
      return errorReply(error, c);
    }
    // A refusal has nothing to click, so any LMS that the lab knows may show it.
    const platforms = await listPlatforms(c.var.lab.db);
    allowFraming(c, c.var.framing?.sites ?? platforms.flatMap(({ sites }) => sites));
    return c.html(refusalPage(error.message), ERROR_STATUS[error.code]);
  });

/** From the query or from a form: LMSs differ. A field that is left empty was not sent. */
async function fieldsOf<Fields>(c: Context<EntryEnv>, schema: z.ZodType<Fields>): Promise<Fields> {
  const form = c.req.method === "POST" ? new URLSearchParams(await c.req.text()) : [];
  const fields = [...new URL(c.req.url).searchParams, ...form].filter(([, value]) => value);
  const result = schema.safeParse(Object.fromEntries(fields));
  if (result.success) return result.data;
  throw invalidInput(result.error);
}

function allowFraming(c: Context<EntryEnv>, sites: string[], formTargets: string[] = []): void {
  c.set("framing", { sites, formTargets });
}

function formTargetsOf({ sites, registration }: LtiPlatform): string[] {
  return registration ? originsOf({ sites, ...registration }) : [];
}

function replayed(): LaunchRefused {
  return new LaunchRefused(
    "This launch has been used already, or is over an hour old. Open the link in your LMS again. " +
      "If that always fails, an administrator should check that the tool's login URL is this lab's.",
  );
}

function unsigned(reason = "it gave no reason"): LaunchRefused {
  return new LaunchRefused(
    `The LMS did not sign the launch (${reason}). Log in to it, and open the link again. If that ` +
      "fails, an administrator should check the client ID, and the tool's redirect URL in the LMS.",
  );
}
