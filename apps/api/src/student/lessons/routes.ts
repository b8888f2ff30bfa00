import { requireStillOpen, requireVariant, saveDraft, saveProgress } from "@shellyard/db";
import { figureOf, unpackExercise, variantOf } from "@shellyard/exercises/format";
import {
  draftRequest,
  LabError,
  LIMITS,
  progressRequest,
  promptRequest,
  questionId,
  revealInvisible,
  typedText,
} from "@shellyard/protocol";
import { z } from "zod";
import { sessionOwner, sessionReader } from "../../shared/access/rules.ts";
import { binaryContent } from "../../shared/http/download.ts";
import { byId, feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { askWorker } from "../../shared/sessions/worker.ts";
import { requireAnswerable } from "./questions.ts";

const figurePath = typedText(LIMITS.pathChars).describe("As the page has it, with each / escaped.");
const image = binaryContent("image/*");

/** An SVG may style itself. It runs no script and fetches nothing, even in a tab of its own. */
const FIGURE_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; frame-ancestors 'none'; sandbox";

export const lessonRoutes = feature()
  .openapi(
    route(sessionReader, {
      method: "get",
      path: "/sessions/{id}/figures/{path}",
      summary: "Read a figure of the page that a session's exercise shows",
      duringExam: "own-session",
      request: { params: byId.extend({ path: figurePath }) },
      responses: { 200: { description: "The image.", content: image } },
    }),
    async (c) => {
      const { lab, user, session } = c.var;
      if (session.userId === user.id) await requireStillOpen(lab.db, session);
      const { version, seed } = await requireVariant(lab.db, session.workspaceId);
      const figure = figureOf(unpackExercise(version), seed, c.req.valid("param").path);
      if (!figure) throw new LabError("not_found", "This page has no such figure.");
      const headers = { "Content-Type": figure.type, "Content-Security-Policy": FIGURE_POLICY };
      return c.body(new Uint8Array(figure.bytes), 200, headers);
    },
  )
  .openapi(
    route(sessionOwner, {
      method: "put",
      path: "/sessions/{id}/answers/{question}",
      summary: "Save the answer to a question, without having it marked",
      description: "It is marked by the next check, or when the work is collected.",
      duringExam: "own-session",
      request: { params: byId.extend({ question: questionId }), body: jsonBody(draftRequest) },
      responses: { 200: json(z.object({}), "It is saved.") },
    }),
    async (c) => {
      const { lab, session } = c.var;
      const { question } = c.req.valid("param");
      const { answer } = c.req.valid("json");
      const { version, seed } = await requireVariant(lab.db, session.workspaceId);
      await requireStillOpen(lab.db, session);
      requireAnswerable(variantOf(unpackExercise(version), seed).questions, question, answer);
      await saveDraft(lab.db, session.workspaceId, question, answer);
      return c.json({}, 200);
    },
  )
  .openapi(
    route(sessionOwner, {
      method: "put",
      path: "/sessions/{id}/progress",
      summary: "Keep a student's place in a page, or mark a reading as read",
      duringExam: "own-session",
      request: { params: byId, body: jsonBody(progressRequest) },
      responses: { 200: json(z.object({}), "It is saved.") },
    }),
    async (c) => {
      const { lab, session } = c.var;
      const progress = c.req.valid("json");
      const { version } = await requireVariant(lab.db, session.workspaceId);
      await requireStillOpen(lab.db, session);
      if (progress.read && !version.reading) {
        throw new LabError("conflict", "This is not a reading. Check your work to finish it.");
      }
      await saveProgress(lab.db, session.workspaceId, progress);
      return c.json({}, 200);
    },
  )
  .openapi(
    route(sessionOwner, {
      method: "post",
      path: "/sessions/{id}/prompt",
      summary: "Put a command at the shell's prompt, without running it",
      description: "Control characters other than tab and newline are spelled out.",
      duringExam: "own-session",
      request: { params: byId, body: jsonBody(promptRequest) },
      responses: {
        200: json(z.object({ placed: z.boolean() }), "It is not placed if the prompt is in use."),
      },
    }),
    async (c) => {
      const command = revealInvisible(c.req.valid("json").command);
      return c.json(await askWorker(c.var.lab, c.var.session, "putAtPrompt", { command }), 200);
    },
  );
