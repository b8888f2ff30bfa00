import {
  addLabUser,
  confirmLogin,
  deleteAccount,
  issueLink,
  listUsers,
  renameUser,
  requireLabUser,
  setLabRole,
} from "@shellyard/db";
import {
  issuedLink,
  labUser,
  labUserChange,
  newLabUser,
  pageOf,
  userQuery,
} from "@shellyard/protocol";
import { z } from "zod";
import { administrator } from "../../shared/access/rules.ts";
import { showLink } from "../../shared/http/show-link.ts";
import { byId, feature, json, jsonBody, route } from "../../shared/routing/route.ts";

export const userRoutes = feature()
  .openapi(
    route(administrator, {
      method: "get",
      path: "/users",
      summary: "List everyone in the lab",
      request: { query: userQuery },
      responses: { 200: json(pageOf(labUser), "The users, in the order of `sort`.") },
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
      summary: "Change someone's role in the lab, or correct their name",
      request: { params: byId, body: jsonBody(labUserChange) },
      responses: { 200: json(labUser, "The user as they now are.") },
    }),
    async (c) => {
      const { lab, user } = c.var;
      const whose = { userId: c.req.valid("param").id, actorId: user.id };
      const { role, ...names } = c.req.valid("json");
      await lab.db.transaction(async (tx) => {
        await renameUser(tx, whose, names);
        if (role) await setLabRole(tx, whose, role);
      });
      await lab.viewers.review();
      return c.json(await requireLabUser(lab.db, whose.userId), 200);
    },
  )
  .openapi(
    route(administrator, {
      method: "delete",
      path: "/users/{id}",
      summary: "Delete an account, and erase its records in every course",
      description: "This cannot be undone. Their files and marks go too.",
      request: { params: byId },
      responses: { 200: json(z.object({}), "Their connections and sandboxes end.") },
    }),
    async (c) => {
      const { lab, user } = c.var;
      await deleteAccount(lab.db, { userId: c.req.valid("param").id, actorId: user.id });
      await lab.viewers.review();
      return c.json({}, 200);
    },
  )
  .openapi(
    route(administrator, {
      method: "post",
      path: "/users/{id}/confirmation",
      summary: "Confirm that anyone who joined by code is the person whom their login names",
      request: { params: byId },
      responses: {
        200: json(labUser, "An account that was set aside merges with the listed one."),
      },
    }),
    async (c) => {
      const { lab, user } = c.var;
      const { id } = c.req.valid("param");
      await confirmLogin(lab.db, id, user.id);
      await lab.viewers.review();
      return c.json(await requireLabUser(lab.db, id), 200);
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
