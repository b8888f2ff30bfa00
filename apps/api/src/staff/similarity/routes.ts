import { sectionFilter, similarityReport } from "@shellyard/protocol";
import { courseStaff } from "../../shared/access/rules.ts";
import { feature, json, route } from "../../shared/routing/route.ts";
import { byExercise, EXERCISE, markerOf } from "../marking/access.ts";
import { reportSimilarity } from "./report.ts";

export const similarityRoutes = feature().openapi(
  route(courseStaff, {
    method: "get",
    path: `${EXERCISE}/similarity`,
    summary: "List alike scripts, and values that were handed in from another student's variant",
    description:
      "It is evidence and no verdict, and changes no mark. A section is compared with the whole class.",
    request: { params: byExercise, query: sectionFilter },
    responses: { 200: json(similarityReport, "As the work now stands.") },
  }),
  async (c) => {
    const { lab, user } = c.var;
    const of = markerOf(c.var, c.req.valid("param"));
    const report = await lab.requestLimits.transfer(user.id, () =>
      reportSimilarity(lab.db, of, c.req.raw.signal, c.req.valid("query")),
    );
    return c.json(report, 200);
  },
);
