import { type Db, findLastPlace, findStudent } from "@shellyard/db";
import {
  commandTrial,
  comparison,
  LabError,
  WORKSPACE,
  whatIfRequest,
  whatIfResult,
} from "@shellyard/protocol";
import { courseStaff } from "../../shared/access/rules.ts";
import { byId, feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { comparer, whatIf } from "./compare.ts";

export const whatIfRoutes = feature()
  .openapi(
    route(courseStaff, {
      method: "post",
      path: "/courses/{id}/guardrails/what-if",
      summary: "List the past commands that a change of guardrails would decide differently",
      request: { params: byId, body: jsonBody(whatIfRequest) },
      responses: { 200: json(whatIfResult, "Nothing is saved.") },
    }),
    async (c) => {
      const proposal = { courseId: c.var.course.id, ...c.req.valid("json") };
      return c.json(await whatIf(c.var.lab.db, proposal, c.req.raw.signal), 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "post",
      path: "/courses/{id}/guardrails/try",
      summary: "Judge a command without a change of guardrails and with it",
      request: { params: byId, body: jsonBody(commandTrial) },
      responses: { 200: json(comparison, "Nothing is run or saved.") },
    }),
    async (c) => {
      const { lab, course } = c.var;
      const { change, command, student } = c.req.valid("json");
      const place = student === undefined ? undefined : await placeOf(lab.db, course.id, student);
      const compare = await comparer(lab.db, { courseId: course.id, change }, place?.workspaceId);
      return c.json(await compare({ command, cwd: place?.cwd ?? WORKSPACE }), 200);
    },
  );

async function placeOf(db: Db, courseId: string, login: string) {
  const student = await findStudent(db, courseId, login);
  if (!student) throw new LabError("not_found", "The course has no student with that login.");
  const place = await findLastPlace(db, student);
  if (place) return place;
  throw new LabError("conflict", `${login} has no files yet. Choose another student, or none.`);
}
