import {
  checkPassword,
  describeAccount,
  listCourses,
  revokeToken,
  runningExams,
} from "@shellyard/db";
import {
  accountView,
  courseView,
  LabError,
  loggedIn,
  loginRequest,
  runningExam,
  userView,
} from "@shellyard/protocol";
import { z } from "zod";
import { clearTokenCookie, logIn } from "../../shared/access/credentials.ts";
import { anyoneLoggingIn, signedInToSetUp } from "../../shared/access/rules.ts";
import { callerAddress } from "../../shared/http/proxy.ts";
import { isOwnerOf } from "../../shared/limits/login-limits.ts";
import { feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { requireCode } from "./one-time-codes.ts";

export const accountRoutes = feature()
  .openapi(
    route(anyoneLoggingIn, {
      method: "post",
      path: "/auth/login",
      summary: "Log in with a password",
      description: "An account with a second factor answers `code_needed` until `code` is right.",
      request: { body: jsonBody(loginRequest) },
      responses: {
        200: json(loggedIn, "The token is also a cookie."),
      },
    }),
    async (c) => {
      const { db, loginLimits } = c.var.lab;
      const { login, password, code } = c.req.valid("json");
      const user = await loginLimits.attempt(
        { login, address: callerAddress(c) },
        () => checkPassword(db, login, password),
        isOwnerOf(login),
      );
      if (!user) throw new LabError("unauthenticated", "The login or the password is wrong.");
      await requireCode(c.var.lab, user.id, code);
      return c.json(await logIn(c, user), 200);
    },
  )
  .openapi(
    route(signedInToSetUp, {
      method: "post",
      path: "/auth/logout",
      summary: "Revoke the token that makes this request",
      duringExam: "open",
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
    route(signedInToSetUp, {
      method: "get",
      path: "/me",
      summary: "Read the caller and their courses",
      duringExam: "open",
      responses: {
        200: json(
          z.object({
            user: userView,
            courses: z.array(courseView),
            account: accountView,
            exams: z.array(runningExam).describe("Those that they are sitting now."),
          }),
          "The caller.",
        ),
      },
    }),
    async (c) => {
      const { lab, user } = c.var;
      const [courses, account, running] = await Promise.all([
        listCourses(lab.db, user.id),
        describeAccount(lab.db, user.id),
        runningExams(lab.db, [user.id]),
      ]);
      const exams = running.map(({ userId: _userId, ...exam }) => exam);
      return c.json({ user, courses, account, exams }, 200);
    },
  );
