import {
  describeLink,
  findEarlierAccount,
  findLinkHolder,
  mergeEarlierAccount,
  redeemLink,
  revokeTokensOf,
  setPassword,
} from "@shellyard/db";
import {
  LabError,
  linkRequest,
  linkUse,
  linkView,
  loggedIn,
  loginRequest,
  passwordChange,
} from "@shellyard/protocol";
import { z } from "zod";
import { clearTokenCookie, findCaller, logIn } from "../../shared/access/credentials.ts";
import { anyone, signedIn, signedInToSetUp } from "../../shared/access/rules.ts";
import { callerAddress } from "../../shared/http/proxy.ts";
import { feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { requireCode } from "./one-time-codes.ts";
import { requirePassword } from "./require-password.ts";

export const passwordRoutes = feature()
  .openapi(
    route(signedIn, {
      method: "put",
      path: "/me/password",
      summary: "Change the caller's password",
      request: { body: jsonBody(passwordChange) },
      responses: { 200: json(loggedIn, "A new token. All the others are revoked.") },
    }),
    async (c) => {
      const { lab, user } = c.var;
      const { current, password } = c.req.valid("json");
      await requirePassword(c, user, current);
      await setPassword(lab.db, user.id, password);
      await lab.viewers.review();
      return c.json(await logIn(c, user), 200);
    },
  )
  .openapi(
    route(signedIn, {
      method: "post",
      path: "/me/earlier-account",
      summary: "Merge in the account that the caller made with a join code, by its password",
      request: { body: jsonBody(loginRequest.pick({ password: true })) },
      responses: {
        200: json(loggedIn, "The one account, which has the earlier one's id and work."),
      },
    }),
    async (c) => {
      const { lab, user } = c.var;
      const attempt = { login: user.login, address: callerAddress(c) };
      const earlierId = await lab.loginLimits.attempt(attempt, () =>
        findEarlierAccount(lab.db, user.id, c.req.valid("json")),
      );
      if (!earlierId) {
        throw new LabError(
          "invalid",
          "That is not its password. If you have lost it, or it has a second factor, ask your instructor to confirm the account.",
        );
      }
      const merged = await mergeEarlierAccount(lab.db, earlierId, user.id);
      await lab.viewers.review();
      return c.json(await logIn(c, merged), 200);
    },
  )
  .openapi(
    route(signedInToSetUp, {
      method: "post",
      path: "/auth/logout-everywhere",
      summary: "Revoke all of the caller's tokens",
      responses: { 200: json(z.object({}), "Their streams and terminals are closed too.") },
    }),
    async (c) => {
      const { lab, user } = c.var;
      await revokeTokensOf(lab.db, user.id);
      await lab.viewers.review();
      clearTokenCookie(c);
      return c.json({}, 200);
    },
  )
  .openapi(
    route(anyone, {
      method: "post",
      path: "/auth/link/preview",
      summary: "Say what an invitation or a reset link is for, without using it",
      request: { body: jsonBody(linkRequest) },
      responses: { 200: json(linkView, "The link still works.") },
    }),
    async (c) => c.json(await describeLink(c.var.lab.db, c.req.valid("json").token), 200),
  )
  .openapi(
    route(anyone, {
      method: "post",
      path: "/auth/link",
      summary: "Set a password with an invitation or a reset link, and log in",
      request: { body: jsonBody(linkUse) },
      responses: { 200: json(loggedIn, "The account's other links and tokens are revoked.") },
    }),
    async (c) => {
      const { lab } = c.var;
      const use = c.req.valid("json");
      const holderId = await findLinkHolder(lab.db, use.token);
      if (holderId) await requireCode(lab, holderId, use.code);
      const user = await redeemLink(lab.db, use, (await findCaller(c))?.id);
      await lab.viewers.review();
      return c.json(await logIn(c, user), 200);
    },
  );
