import { forgetFailedBuilds, listBuilds, removeEnvironment } from "@shellyard/db";
import {
  environment,
  environmentBuild,
  environmentDefinition,
  environmentName,
  environmentView,
  pageOf,
} from "@shellyard/protocol";
import { z } from "zod";
import { courseInstructor, courseStaff } from "../../shared/access/rules.ts";
import { invalidInput } from "../../shared/routing/invalid-input.ts";
import { byId, feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { save } from "./saving.ts";
import { listEnvironments, requireEnvironment } from "./views.ts";

const byName = byId.extend({ name: environmentName });

export const environmentRoutes = feature()
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/environments",
      summary: "List the environments that ship, and a course's own",
      request: { params: byId },
      responses: { 200: json(pageOf(environmentView), "The environments, in one page.") },
    }),
    async (c) => {
      const items = await listEnvironments(c.var.lab.db, c.var.course.id);
      return c.json({ items, nextCursor: null }, 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "put",
      path: "/courses/{id}/environments/{name}",
      summary: "Make or replace one of a course's own environments, and have it built",
      description:
        "Students keep the last good build until this one is ready. `dockerfile` and `image` are for administrators.",
      request: { params: byName, body: jsonBody(environmentDefinition) },
      responses: { 200: json(environmentView, "The environment.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const { name } = c.req.valid("param");
      const whole = environment.safeParse({ ...c.req.valid("json"), name });
      if (!whole.success) throw invalidInput(whole.error);
      await save(lab.db, { courseId: course.id, user }, whole.data);
      return c.json((await requireEnvironment(lab.db, course.id, name)).view, 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "delete",
      path: "/courses/{id}/environments/{name}",
      summary: "Remove one of a course's own environments, if nothing names it",
      request: { params: byName },
      responses: { 200: json(z.object({}), "It is gone.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const by = { courseId: course.id, actorId: user.id };
      await removeEnvironment(lab.db, by, c.req.valid("param").name);
      return c.json({}, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/environments/{name}/builds",
      summary: "Read each worker's build of an environment, with its log",
      request: { params: byName },
      responses: { 200: json(pageOf(environmentBuild), "One item a worker, in one page.") },
    }),
    async (c) => {
      const { lab, course } = c.var;
      const { value } = await requireEnvironment(lab.db, course.id, c.req.valid("param").name);
      return c.json({ items: await listBuilds(lab.db, value), nextCursor: null }, 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "post",
      path: "/courses/{id}/environments/{name}/builds",
      summary: "Have an environment built again wherever its build failed",
      request: { params: byName },
      responses: { 200: json(z.object({}), "The list of builds will have the result.") },
    }),
    async (c) => {
      const { lab, course } = c.var;
      const { value } = await requireEnvironment(lab.db, course.id, c.req.valid("param").name);
      await forgetFailedBuilds(lab.db, value);
      return c.json({}, 200);
    },
  );
