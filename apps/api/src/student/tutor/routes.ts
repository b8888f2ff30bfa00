import {
  answerApproval,
  cancelTurns,
  requireStillOpen,
  sessionRules,
  submitTurn,
} from "@shellyard/db";
import {
  approvalRequest,
  explainRequest,
  LabError,
  messageRequest,
  undoRequest,
} from "@shellyard/protocol";
import { z } from "zod";
import { sessionOwner } from "../../shared/access/rules.ts";
import type { Lab } from "../../shared/lab/lab.ts";
import { byId, feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { reread } from "../../shared/sessions/waiting.ts";
import { announce, askWorker, wake } from "../../shared/sessions/worker.ts";

const TOO_LATE = {
  approved: "You have already approved this command. Undo it if you have changed your mind.",
  declined: "You have already declined this command. Ask the tutor again if you want it run.",
  expired: "This approval has expired, so the command did not run. Ask the tutor again.",
  cancelled: "This approval was cancelled, so the command did not run. Ask the tutor again.",
};

const reversed = z.object({ command: z.string(), paths: z.array(z.string()) });

export const tutorRoutes = feature()
  .openapi(
    route(sessionOwner, {
      method: "post",
      path: "/sessions/{id}/messages",
      summary: "Send the tutor a message",
      request: { params: byId, body: jsonBody(messageRequest) },
      responses: { 200: json(z.object({ turnId: z.uuid() }), "The answer comes as events.") },
    }),
    async (c) => {
      const { lab } = c.var;
      await requireTutor(lab, c.var.session.id);
      await requireStillOpen(lab.db, c.var.session);
      const session = await wake(lab, c.var.session);
      const turnId = await submitTurn(lab.db, session.id, c.req.valid("json"));
      // It may have been suspended since it was read, and then no worker would see the turn.
      announce(lab, await wake(lab, await reread(lab, session)));
      return c.json({ turnId }, 200);
    },
  )
  .openapi(
    route(sessionOwner, {
      method: "post",
      path: "/sessions/{id}/approvals/{approvalId}",
      summary: "Approve or decline a command",
      request: { params: byId.extend({ approvalId: z.guid() }), body: jsonBody(approvalRequest) },
      responses: { 200: json(approvalRequest, "The same answer twice counts once.") },
    }),
    async (c) => {
      const { lab, session } = c.var;
      const { approve } = c.req.valid("json");
      const { approvalId } = c.req.valid("param");
      const given = approve ? "approved" : "declined";
      const answer = await answerApproval(
        lab.db,
        { sessionId: session.id },
        approvalId.toLowerCase(),
        given,
      );
      announce(lab, session);
      if (answer !== given) throw new LabError("conflict", TOO_LATE[answer]);
      return c.json({ approve }, 200);
    },
  )
  .openapi(
    route(sessionOwner, {
      method: "post",
      path: "/sessions/{id}/cancel",
      summary: "Stop the tutor's turn, and those that wait",
      request: { params: byId },
      responses: { 200: json(z.object({}), "A `turn.ended` event follows for each.") },
    }),
    async (c) => {
      const { lab, session } = c.var;
      await cancelTurns(lab.db, session.id);
      announce(lab, session);
      return c.json({}, 200);
    },
  )
  .openapi(
    route(sessionOwner, {
      method: "post",
      path: "/sessions/{id}/undo",
      summary: "Take back the tutor's last change",
      description: "Fails with `undo_conflict` where that may overwrite the student's own work.",
      request: { params: byId, body: jsonBody(undoRequest, { required: false }) },
      responses: { 200: json(reversed, "What was undone.") },
    }),
    async (c) => {
      const { force = false, keepMine } = c.req.valid("json");
      return c.json(await askWorker(c.var.lab, c.var.session, "undo", { force, keepMine }), 200);
    },
  )
  .openapi(
    route(sessionOwner, {
      method: "post",
      path: "/sessions/{id}/redo",
      summary: "Take back the last undo",
      description: "Fails with `undo_conflict` where that would overwrite later work.",
      request: { params: byId, body: jsonBody(undoRequest, { required: false }) },
      responses: { 200: json(reversed, "What was redone.") },
    }),
    async (c) => {
      const { lab, session } = c.var;
      return c.json(await askWorker(lab, session, "redo", c.req.valid("json")), 200);
    },
  )
  .openapi(
    route(sessionOwner, {
      method: "post",
      path: "/sessions/{id}/explain",
      summary: "Explain a command part by part, without running it",
      request: { params: byId, body: jsonBody(explainRequest) },
      responses: { 200: json(z.object({ text: z.string() }), "The explanation, in Markdown.") },
    }),
    async (c) => {
      const { lab, session } = c.var;
      await requireTutor(lab, session.id);
      return c.json(await askWorker(lab, session, "explain", c.req.valid("json")), 200);
    },
  );

async function requireTutor({ db }: Lab, sessionId: string): Promise<void> {
  if (!(await sessionRules(db, sessionId)).tutorPaused) return;
  throw new LabError("conflict", "Your instructor has paused the tutor. The terminal works.");
}
