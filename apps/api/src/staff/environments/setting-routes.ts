import { changeCeiling, choosePractice, readCeiling, readPracticeName } from "@shellyard/db";
import { environmentCeiling, practiceEnvironment } from "@shellyard/protocol";
import {
  administrator,
  anyStaff,
  courseInstructor,
  courseStaff,
} from "../../shared/access/rules.ts";
import { byId, feature, json, jsonBody, route } from "../../shared/routing/route.ts";

export const environmentSettingRoutes = feature()
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/environment",
      summary: "Read the name of a course's environment for free practice",
      request: { params: byId },
      responses: { 200: json(practiceEnvironment, "`base`, until another is chosen.") },
    }),
    async (c) => {
      const name = await readPracticeName(c.var.lab.db, c.var.course.id);
      return c.json({ name: name ?? "base" }, 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "put",
      path: "/courses/{id}/environment",
      summary: "Choose a course's environment for free practice",
      description: "It holds from each student's next sandbox. The workers start to build it now.",
      request: { params: byId, body: jsonBody(practiceEnvironment) },
      responses: { 200: json(practiceEnvironment, "The choice.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const { name } = c.req.valid("json");
      await choosePractice(lab.db, { courseId: course.id, actorId: user.id }, name);
      return c.json({ name }, 200);
    },
  )
  .openapi(
    route(anyStaff, {
      method: "get",
      path: "/environment-ceiling",
      summary: "Read the most memory and disk that an environment may give a machine",
      responses: { 200: json(environmentCeiling, "The ceiling.") },
    }),
    async (c) => c.json(await readCeiling(c.var.lab.db), 200),
  )
  .openapi(
    route(administrator, {
      method: "put",
      path: "/environment-ceiling",
      summary: "Set that ceiling, for every environment that is saved from now on",
      request: { body: jsonBody(environmentCeiling) },
      responses: { 200: json(environmentCeiling, "The ceiling.") },
    }),
    async (c) => {
      const ceiling = c.req.valid("json");
      await changeCeiling(c.var.lab.db, c.var.user.id, ceiling);
      return c.json(ceiling, 200);
    },
  );
