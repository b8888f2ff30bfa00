import {
  beginSecondFactor,
  confirmSecondFactor,
  describeSecondFactor,
  readSecondFactorRule,
  removeSecondFactor,
  renewRecoveryCodes,
  writeSecondFactorRule,
} from "@shellyard/db";
import { LabError, loginRequest, oneTimeCode } from "@shellyard/protocol";
import { z } from "zod";
import { administrator, signedIn, signedInToSetUp } from "../../shared/access/rules.ts";
import { byId, feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { newKey, offeredCode, requireCode } from "./one-time-codes.ts";
import { requirePassword } from "./require-password.ts";

const password = loginRequest.pick({ password: true });
const code = z.object({ code: oneTimeCode });
const bothFactors = password.extend(code.shape);
const recoveryCodes = json(
  z.object({ recoveryCodes: z.array(z.string()) }),
  "Each works once. They cannot be read again.",
);
const rule = z.object({ requiredOfStaff: z.boolean() });

export const secondFactorRoutes = feature()
  .openapi(
    route(signedInToSetUp, {
      method: "post",
      path: "/me/second-factor",
      summary: "Begin to set up one-time codes",
      request: { body: jsonBody(password) },
      responses: {
        200: json(z.object({ key: z.string(), uri: z.string() }), "For an authenticator app."),
      },
    }),
    async (c) => {
      const { lab, user } = c.var;
      await requirePassword(c, user, c.req.valid("json").password);
      const { sealedKey, ...forApp } = newKey(lab, user.login);
      await beginSecondFactor(lab.db, user.id, sealedKey);
      return c.json(forApp, 200);
    },
  )
  .openapi(
    route(signedInToSetUp, {
      method: "post",
      path: "/me/second-factor/confirmation",
      summary:
        "Turn one-time codes on with the app's first code, and end the caller's other logins",
      request: { body: jsonBody(code) },
      responses: { 200: recoveryCodes },
    }),
    async (c) => {
      const { lab, user, tokenId } = c.var;
      const offered = offeredCode(lab, c.req.valid("json").code);
      const codes = await confirmSecondFactor(lab.db, { userId: user.id, tokenId }, offered);
      await lab.viewers.review();
      return c.json({ recoveryCodes: codes }, 200);
    },
  )
  .openapi(
    route(signedIn, {
      method: "post",
      path: "/me/second-factor/recovery-codes",
      summary: "Replace the caller's recovery codes",
      request: { body: jsonBody(bothFactors) },
      responses: { 200: recoveryCodes },
    }),
    async (c) => {
      const { lab, user } = c.var;
      const given = c.req.valid("json");
      await requirePassword(c, user, given.password);
      if ((await describeSecondFactor(lab.db, user.id)).secondFactor !== "on") {
        throw new LabError("conflict", "You have no second factor. Set one up first.");
      }
      await requireCode(lab, user.id, given.code);
      return c.json({ recoveryCodes: await renewRecoveryCodes(lab.db, user.id) }, 200);
    },
  )
  .openapi(
    route(signedIn, {
      method: "post",
      path: "/me/second-factor/removal",
      summary: "Turn the caller's one-time codes off",
      request: { body: jsonBody(bothFactors) },
      responses: { 200: json(z.object({}), "The password alone logs in again.") },
    }),
    async (c) => {
      const { lab, user } = c.var;
      const given = c.req.valid("json");
      await requirePassword(c, user, given.password);
      await requireCode(lab, user.id, given.code);
      await removeSecondFactor(lab.db, user.id, user.id);
      return c.json({}, 200);
    },
  )
  .openapi(
    route(administrator, {
      method: "delete",
      path: "/users/{id}/second-factor",
      summary: "Turn off the second factor of someone who has lost it",
      request: { params: byId },
      responses: { 200: json(z.object({}), "Their password alone logs in again.") },
    }),
    async (c) => {
      const { lab, user } = c.var;
      const { id } = c.req.valid("param");
      if (id === user.id) {
        throw new LabError("forbidden", "Turn off your own under Password and devices.");
      }
      await removeSecondFactor(lab.db, id, user.id);
      return c.json({}, 200);
    },
  )
  .openapi(
    route(administrator, {
      method: "get",
      path: "/second-factor-rule",
      summary: "Say whether staff with a password must have a second factor",
      responses: { 200: json(rule, "The rule in force.") },
    }),
    async (c) => c.json(await readSecondFactorRule(c.var.lab.db), 200),
  )
  .openapi(
    route(administrator, {
      method: "put",
      path: "/second-factor-rule",
      summary: "Require a second factor of staff with a password, or stop requiring it",
      description: "Until they have one, their logins and tokens can do nothing but set it up.",
      request: { body: jsonBody(rule) },
      responses: { 200: json(rule, "It holds at once.") },
    }),
    async (c) => {
      const { db, viewers } = c.var.lab;
      await writeSecondFactorRule(db, c.req.valid("json"));
      await viewers.review();
      return c.json(c.req.valid("json"), 200);
    },
  );
