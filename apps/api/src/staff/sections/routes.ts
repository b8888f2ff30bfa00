import {
  createSection,
  deleteSection,
  listSections,
  movePeople,
  renameSection,
} from "@shellyard/db";
import {
  dryRunQuery,
  pageOf,
  sectionEffects,
  sectionId,
  sectionMoves,
  sectionRequest,
  sectionView,
} from "@shellyard/protocol";
import { z } from "zod";
import { courseInstructor, courseStaff } from "../../shared/access/rules.ts";
import { byId, feature, json, jsonBody, route } from "../../shared/routing/route.ts";

const bySection = byId.extend({ sectionId });
const effects = { 200: json(sectionEffects, "Who moves, and whose marks change. Work is kept.") };

export const sectionRoutes = feature()
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/sections",
      summary: "List a course's sections, with their students and staff",
      request: { params: byId },
      responses: { 200: json(pageOf(sectionView), "By name, in one page.") },
    }),
    async (c) =>
      c.json({ items: await listSections(c.var.lab.db, c.var.course.id), nextCursor: null }, 200),
  )
  .openapi(
    route(courseInstructor, {
      method: "post",
      path: "/courses/{id}/sections",
      summary: "Add a section",
      request: { params: byId, body: jsonBody(sectionRequest) },
      responses: { 200: json(sectionView, "It has nobody yet.") },
    }),
    async (c) => {
      const by = { courseId: c.var.course.id, actorId: c.var.user.id };
      return c.json(await createSection(c.var.lab.db, by, c.req.valid("json").name), 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "post",
      path: "/courses/{id}/sections/moves",
      summary: "Put students and staff into sections, and take them out of others",
      description: "A move that would cut short a running exam is refused, and nobody moves.",
      request: { params: byId, query: dryRunQuery, body: jsonBody(sectionMoves) },
      responses: effects,
    }),
    async (c) => {
      const by = { courseId: c.var.course.id, actorId: c.var.user.id };
      const given = { ...c.req.valid("json"), ...c.req.valid("query") };
      return c.json(await movePeople(c.var.lab.db, by, given), 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "patch",
      path: "/courses/{id}/sections/{sectionId}",
      summary: "Rename a section",
      request: { params: bySection, body: jsonBody(sectionRequest) },
      responses: { 200: json(z.object({}), "A roster that has the old name still finds it.") },
    }),
    async (c) => {
      const by = { courseId: c.var.course.id, actorId: c.var.user.id };
      await renameSection(
        c.var.lab.db,
        by,
        c.req.valid("param").sectionId,
        c.req.valid("json").name,
      );
      return c.json({}, 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "delete",
      path: "/courses/{id}/sections/{sectionId}",
      summary: "Delete a section, whose people stay in the course",
      request: { params: bySection, query: dryRunQuery },
      responses: effects,
    }),
    async (c) => {
      const by = { courseId: c.var.course.id, actorId: c.var.user.id };
      const given = { ...c.req.valid("param"), ...c.req.valid("query") };
      return c.json(await deleteSection(c.var.lab.db, by, given), 200);
    },
  );
