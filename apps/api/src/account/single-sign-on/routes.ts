import { admitIdentity, connectIdentity, hasAdministrator } from "@shellyard/db";
import { LabError, loginMethods, typedText, type UserView } from "@shellyard/protocol";
import type { Context } from "hono";
import { deleteCookie, getSignedCookie, setSignedCookie } from "hono/cookie";
import { z } from "zod";
import { findCaller, logIn, privateCookie } from "../../shared/access/credentials.ts";
import { anyone } from "../../shared/access/rules.ts";
import { publicUrl } from "../../shared/http/public-url.ts";
import type { Lab, LabEnv } from "../../shared/lab/lab.ts";
import type { Challenge, Provider } from "../../shared/openid/provider.ts";
import { feature, json, jsonBody, route } from "../../shared/routing/route.ts";

/** The page that the provider sends the browser back to, and that calls `finish`. */
const RETURN_PATH = "/single-sign-on";
const ATTEMPT_SECONDS = 15 * 60;

/** Kept in a signed cookie, so that any API process can finish what another began. */
interface Attempt extends Challenge {
  next: string;
  /** Set if someone who is logged in is connecting their account. */
  userId?: string;
}

const start = z.object({
  next: typedText(1_000)
    .regex(/^\/(?![/\\])[!-~]*$/, "must be a path in the lab")
    .default("/")
    .describe("The page to open afterwards."),
  connect: z.boolean().default(false).describe("Connects the caller's own account."),
});
const finish = z.object({ query: typedText(16_000).describe("The query that the provider sent.") });

export const singleSignOnRoutes = feature()
  .openapi(
    route(anyone, {
      method: "get",
      path: "/auth/methods",
      summary: "Say how one can log in, besides by password",
      responses: { 200: json(loginMethods, "What the login page needs to know.") },
    }),
    async (c) => {
      const { db, provider } = c.var.lab;
      const needsAdministrator = !(await hasAdministrator(db));
      return c.json({ singleSignOn: provider?.name ?? null, needsAdministrator }, 200);
    },
  )
  .openapi(
    route(anyone, {
      method: "post",
      path: "/auth/oidc/start",
      summary: "Begin to log in through the OpenID Connect provider",
      request: { body: jsonBody(start) },
      responses: { 200: json(z.object({ url: z.string() }), "Where the browser goes next.") },
    }),
    async (c) => {
      const { lab } = c.var;
      const provider = requireProvider(lab);
      const { next, connect } = c.req.valid("json");
      const userId = connect ? (await requireCaller(c)).id : undefined;
      const { url, challenge } = await provider.begin(publicUrl(c, RETURN_PATH));
      const attempt = JSON.stringify({ ...challenge, next, userId } satisfies Attempt);
      const options = privateCookie(c, ATTEMPT_SECONDS);
      await setSignedCookie(c, cookieName(lab), attempt, provider.secret, options);
      return c.json({ url }, 200);
    },
  )
  .openapi(
    route(anyone, {
      method: "post",
      path: "/auth/oidc/finish",
      summary: "Log in with the provider's answer",
      request: { body: jsonBody(finish) },
      responses: { 200: json(z.object({ next: z.string() }), "The token is a cookie.") },
    }),
    async (c) => {
      const { lab } = c.var;
      const provider = requireProvider(lab);
      const kept = await getSignedCookie(c, provider.secret, cookieName(lab));
      if (!kept) throw startAgain();
      deleteCookie(c, cookieName(lab));
      const { next, userId, ...challenge }: Attempt = JSON.parse(kept);
      if (userId && userId !== (await requireCaller(c)).id) throw startAgain();

      const returnedTo = new URL(publicUrl(c, RETURN_PATH));
      returnedTo.search = c.req.valid("json").query;
      const identity = await provider.finish(returnedTo, challenge);
      const user = userId
        ? await connectIdentity(lab.db, userId, identity)
        : await admitIdentity(lab.db, identity);
      await logIn(c, user);
      return c.json({ next }, 200);
    },
  );

const cookieName = (lab: Lab): string => `shellyard_${lab.id}_oidc`;

function startAgain(): LabError {
  return new LabError(
    "invalid",
    "This login took too long, or began in another browser. Try again.",
  );
}

function requireProvider({ provider }: Lab): Provider {
  if (provider) return provider;
  throw new LabError("not_found", "This lab has no single sign-on. Log in with a password.");
}

async function requireCaller<E extends LabEnv>(c: Context<E>): Promise<UserView> {
  const caller = await findCaller(c);
  if (caller) return caller;
  throw new LabError("unauthenticated", "Log in first.");
}
