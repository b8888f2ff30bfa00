import { checkPassword, issueToken, listCourses, revokeToken } from "@shellyard/db";
import { courseView, LabError, loginRequest, userView } from "@shellyard/protocol";
import { z } from "zod";
import { clearTokenCookie, setTokenCookie } from "../access/credentials.ts";
import { anyone, signedIn } from "../access/rules.ts";
import { callerAddress } from "../http/proxy.ts";
import { feature, json, jsonBody, route } from "../http/route.ts";

const LOGIN_SECONDS = 14 * 24 * 60 * 60;

export const accountRoutes = feature()
  .openapi(
    route(anyone, {
      method: "post",
      path: "/auth/login",
      summary: "Log in with a password",
      request: { body: jsonBody(loginRequest) },
      responses: {
        200: json(z.object({ token: z.string(), user: userView }), "The token is also a cookie."),
      },
    }),
    async (c) => {
      const { db, loginLimits } = c.var.lab;
      const { login, password } = c.req.valid("json");
      const user = await loginLimits.attempt({ login, address: callerAddress(c) }, () =>
        checkPassword(db, login, password),
      );
      if (!user) throw new LabError("unauthenticated", "The login or the password is wrong.");
      const token = await issueToken(db, user.id, LOGIN_SECONDS);
      setTokenCookie(c, token, LOGIN_SECONDS);
      return c.json({ token, user }, 200);
    },
  )
  .openapi(
    route(signedIn, {
      method: "post",
      path: "/auth/logout",
      summary: "Revoke the token that makes this request",
      responses: { 200: json(z.object({}), "Its streams and terminals are closed too.") },
    }),
    async (c) => {
      const { lab, tokenId } = c.var;
      await revokeToken(lab.db, tokenId);
      await lab.viewers.review();
      clearTokenCookie(c);
      return c.json({}, 200);
    },
  )
  .openapi(
    route(signedIn, {
      method: "get",
      path: "/me",
      summary: "Read the caller and their courses",
      responses: {
        200: json(z.object({ user: userView, courses: z.array(courseView) }), "The caller."),
      },
    }),
    async (c) => {
      const { lab, user } = c.var;
      return c.json({ user, courses: await listCourses(lab.db, user.id) }, 200);
    },
  );
