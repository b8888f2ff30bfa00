import { beganIn, endLaunch, findLaunch, publicKeys, requireRegistered } from "@shellyard/db";
import { keySetOf, PlatformError } from "@shellyard/lti";
import { LabError, launchRequest, launchStep, ltiLogin } from "@shellyard/protocol";
import { deleteCookie, getCookie } from "hono/cookie";
import { z } from "zod";
import { findCaller, logIn } from "../shared/access/credentials.ts";
import { anyone, signedIn } from "../shared/access/rules.ts";
import { feature, json, jsonBody, route } from "../shared/routing/route.ts";
import { issueCode } from "./connection-codes.ts";
import type { KeptMessage } from "./launch.ts";
import { beginLogin, launchCookie, platformOf } from "./login.ts";
import { nextStep } from "./steps.ts";
import { toolUrls } from "./tool-urls.ts";

const keySet = z.object({ keys: z.array(z.looseObject({})) });
const framedLogin = z.object({ url: z.string(), launchId: z.uuid(), secret: z.string() });

export const ltiLaunchRoutes = feature()
  .openapi(
    route(anyone, {
      method: "get",
      path: "/lti/jwks",
      summary: "Read the public keys of what the lab signs for an LMS",
      responses: { 200: json(keySet, "A JSON Web Key Set.") },
    }),
    async (c) => {
      const { db, settings } = c.var.lab;
      return c.json(keySetOf(await publicKeys(db, settings.SHELLYARD_SECRET)), 200);
    },
  )
  .openapi(
    route(anyone, {
      method: "post",
      path: "/lti/login",
      summary: "Begin a launch from an LMS in a frame",
      request: { body: jsonBody(ltiLogin) },
      responses: { 200: json(framedLogin, "Where the frame goes next, and what it must keep.") },
    }),
    async (c) => {
      const login = c.req.valid("json");
      return c.json(await beginLogin(c, await platformOf(c.var.lab, login), login), 200);
    },
  )
  .openapi(
    route(anyone, {
      method: "post",
      path: "/lti/launch",
      summary: "Take a launch that the LMS has signed to its next step",
      request: { body: jsonBody(launchRequest) },
      responses: {
        200: json(launchStep, "Once its questions are answered, the token is a cookie."),
      },
    }),
    async (c) => {
      const { lab } = c.var;
      const { launchId, secret, answer } = c.req.valid("json");
      const kept = await findLaunch(lab.db, launchId);
      if (!kept?.message) {
        throw new LabError("invalid", "This launch is over. Open the link in your LMS again.");
      }
      const { id } = kept;
      if (!beganIn(kept, secret ?? getCookie(c, launchCookie(id)))) {
        throw new LabError(
          "forbidden",
          "This launch began in another browser, or this one keeps nothing for the lab. Open the link " +
            "again, in a new window. If that fails, an administrator should check SHELLYARD_PUBLIC_URL.",
        );
      }
      const platform = await requireRegistered(lab.db, kept.platformId);
      const caller = await findCaller(c);
      const message = kept.message as KeptMessage;
      const launch = { id, lab, platform, tool: toolUrls(c), message, caller, answer };
      const { step, user } = await nextStep(launch).catch((error: unknown) => {
        throw error instanceof PlatformError ? new LabError("forbidden", error.message) : error;
      });
      if (step.step === "enter" || step.step === "return") {
        await endLaunch(lab.db, id);
        deleteCookie(c, launchCookie(id), { path: c.req.path });
      }
      if (user) await logIn(c, user);
      return c.json(step, 200);
    },
  )
  .openapi(
    route(signedIn, {
      method: "post",
      path: "/me/lms-code",
      summary: "Make a code that connects the caller's account to a launch in a frame",
      responses: { 200: json(z.object({ code: z.string() }), "It works once, for five minutes.") },
    }),
    async (c) => c.json({ code: await issueCode(c.var.lab, c.var.user.id) }, 200),
  );
