import { askForSecondLook, readFeedback, requireAssigned, requireAttempt } from "@shellyard/db";
import { feedbackView, secondLookRequest, writtenAnswer } from "@shellyard/protocol";
import { z } from "zod";
import { courseMember } from "../../shared/access/rules.ts";
import { assignmentOf } from "../../shared/coursework/assignments.ts";
import { feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { byExercise, EXERCISE, markerOf } from "./access.ts";
import { taskOf } from "./task.ts";

export const feedbackRoutes = feature()
  .openapi(
    route(courseMember, {
      method: "get",
      path: `${EXERCISE}/feedback`,
      summary: "Read what staff have said of the caller's work",
      request: { params: byExercise },
      responses: {
        200: json(
          z.object({
            title: z.string(),
            feedback: feedbackView.nullable(),
            written: z
              .array(writtenAnswer.omit({ model: true }))
              .describe("Those of the attempt that was marked."),
          }),
          "`feedback` is null until the work is marked and that is released.",
        ),
      },
    }),
    async (c) => {
      const { lab, user } = c.var;
      const own = { ...markerOf(c.var, c.req.valid("param")), userId: user.id };
      await assignmentOf(lab.db, c.var, own.assignmentId);
      const { title } = await requireAssigned(lab.db, own);
      const feedback = await readFeedback(lab.db, own);
      if (!feedback) return c.json({ title, feedback, written: [] }, 200);
      const attempt = await requireAttempt(lab.db, { ...own, attemptId: feedback.attemptId });
      const task = await taskOf(lab.db, attempt);
      const written = task.written.map(({ id, ask, points, text }) => ({ id, ask, points, text }));
      return c.json({ title, feedback, written }, 200);
    },
  )
  .openapi(
    route(courseMember, {
      method: "post",
      path: `${EXERCISE}/second-looks`,
      summary: "Ask staff to look at the caller's marked work again",
      request: { params: byExercise, body: jsonBody(secondLookRequest) },
      responses: { 200: json(z.object({}), "The work is back in the marking queue.") },
    }),
    async (c) => {
      const { lab, user } = c.var;
      const own = { ...markerOf(c.var, c.req.valid("param")), userId: user.id };
      await assignmentOf(lab.db, c.var, own.assignmentId);
      await askForSecondLook(lab.db, own, c.req.valid("json").reason);
      return c.json({}, 200);
    },
  );
