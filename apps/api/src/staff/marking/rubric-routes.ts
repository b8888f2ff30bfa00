import { addRubricItem, changeRubric, changeRubricItem, deleteRubricItem } from "@shellyard/db";
import { rubricItem, rubricItemRequest, rubricTerms } from "@shellyard/protocol";
import { z } from "zod";
import { courseInstructor, courseStaff } from "../../shared/access/rules.ts";
import { feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { byExercise, EXERCISE, markerOf } from "./access.ts";

const byItem = byExercise.extend({ itemId: z.guid().toLowerCase() });

export const rubricRoutes = feature()
  .openapi(
    route(courseInstructor, {
      method: "patch",
      path: `${EXERCISE}/rubric`,
      summary: "Set how an exercise is marked by hand, or release its feedback",
      description: "A field that is left out stays as it is.",
      request: { params: byExercise, body: jsonBody(rubricTerms.partial()) },
      responses: { 200: json(z.object({}), "Marks follow at once.") },
    }),
    async (c) => {
      await changeRubric(c.var.lab.db, markerOf(c.var, c.req.valid("param")), c.req.valid("json"));
      return c.json({}, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "post",
      path: `${EXERCISE}/rubric/items`,
      summary: "Add a remark to a rubric, with the points that it adds or takes away",
      request: { params: byExercise, body: jsonBody(rubricItemRequest) },
      responses: { 200: json(rubricItem, "The item.") },
    }),
    async (c) => {
      const by = markerOf(c.var, c.req.valid("param"));
      return c.json(await addRubricItem(c.var.lab.db, by, c.req.valid("json")), 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "put",
      path: `${EXERCISE}/rubric/items/{itemId}`,
      summary: "Change a rubric's item",
      request: { params: byItem, body: jsonBody(rubricItemRequest) },
      responses: { 200: json(z.object({}), "Everyone who has it is marked again.") },
    }),
    async (c) => {
      const { itemId, ...param } = c.req.valid("param");
      await changeRubricItem(c.var.lab.db, markerOf(c.var, param), itemId, c.req.valid("json"));
      return c.json({}, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "delete",
      path: `${EXERCISE}/rubric/items/{itemId}`,
      summary: "Delete a rubric's item",
      request: { params: byItem },
      responses: { 200: json(z.object({}), "Everyone who had it is marked again.") },
    }),
    async (c) => {
      const { itemId, ...param } = c.req.valid("param");
      await deleteRubricItem(c.var.lab.db, markerOf(c.var, param), itemId);
      return c.json({}, 200);
    },
  );
