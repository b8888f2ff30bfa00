import { addLabUser, issueLink, listUsers, setLabRole } from "@shellyard/db";
import { issuedLink, labUser, newLabUser, pageOf, userQuery } from "@shellyard/protocol";
import { administrator } from "../access/rules.ts";
import { showLink } from "../accounts/show-link.ts";
import { byId, feature, json, jsonBody, route } from "../http/route.ts";

export const userRoutes = feature()
  .openapi(
    route(administrator, {
      method: "get",
      path: "/users",
      summary: "List everyone in the lab",
      request: { query: userQuery },
      responses: { 200: json(pageOf(labUser), "The users, in order of login.") },
    }),
    async (c) => c.json(await listUsers(c.var.lab.db, c.req.valid("query")), 200),
  )
  .openapi(
    route(administrator, {
      method: "post",
      path: "/users",
      summary: "Make an account, such as a new instructor's",
      request: { body: jsonBody(newLabUser) },
      responses: {
        200: json(labUser, "It is unclaimed, until its link or single sign-on is used."),
      },
    }),
    async (c) => c.json(await addLabUser(c.var.lab.db, c.req.valid("json")), 200),
  )
  .openapi(
    route(administrator, {
      method: "patch",
      path: "/users/{id}",
      summary: "Change someone's role in the lab",
      request: { params: byId, body: jsonBody(labUser.pick({ role: true })) },
      responses: { 200: json(labUser, "The user as they now are.") },
    }),
    async (c) => {
      const { lab, user } = c.var;
      const whose = { userId: c.req.valid("param").id, actorId: user.id };
      const changed = await setLabRole(lab.db, whose, c.req.valid("json").role);
      await lab.viewers.review();
      return c.json(changed, 200);
    },
  )
  .openapi(
    route(administrator, {
      method: "post",
      path: "/users/{id}/link",
      summary: "Make anyone's invitation or password reset link",
      request: { params: byId },
      responses: { 200: json(issuedLink, "It works once, and cannot be read again.") },
    }),
    async (c) => {
      const link = await issueLink(c.var.lab.db, c.req.valid("param").id, c.var.user.id);
      return c.json(showLink(c, link), 200);
    },
  );
