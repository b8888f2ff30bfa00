import { readSkills } from "@shellyard/db";
import { skillsView } from "@shellyard/protocol";
import { courseMember } from "../../shared/access/rules.ts";
import { byId, feature, json, route } from "../../shared/routing/route.ts";

export const skillRoutes = feature().openapi(
  route(courseMember, {
    method: "get",
    path: "/courses/{id}/skills",
    summary: "List the skills that the caller has shown, and what to review next",
    description: "To practise, start a session with an `exercise` and no `assignmentId`.",
    request: { params: byId },
    responses: { 200: json(skillsView, "The skills, by the exercise that last showed them.") },
  }),
  async (c) => {
    const { lab, user, course } = c.var;
    return c.json(await readSkills(lab.db, { courseId: course.id, userId: user.id }), 200);
  },
);
