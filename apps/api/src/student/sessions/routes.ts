import {
  messagesLeft,
  queuePlace,
  requestStop,
  type Session,
  sessionRules,
  type WorkspaceOwner,
} from "@shellyard/db";
import {
  openSessionRequest,
  resetRequest,
  type SessionView,
  sessionView,
} from "@shellyard/protocol";
import { z } from "zod";
import { requireCourse, sessionOwner, sessionReader, signedIn } from "../../shared/access/rules.ts";
import type { Lab } from "../../shared/lab/lab.ts";
import { byId, feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { reread } from "../../shared/sessions/waiting.ts";
import { afterStop, announce, askWorker, joinQueue, wake } from "../../shared/sessions/worker.ts";
import { startNextFrom } from "../lessons/origin.ts";
import { chooseWorkspace, sessionOn } from "./opening.ts";

export const sessionRoutes = feature()
  .openapi(
    route(signedIn, {
      method: "post",
      path: "/sessions",
      summary: "Start a session, or return to the live one",
      description: "A student's first session in a timed assignment or an exam starts their clock.",
      duringExam: "open",
      request: { body: jsonBody(openSessionRequest) },
      responses: { 200: json(sessionView, "The session, which may not be ready yet.") },
    }),
    async (c) => {
      const { lab, user } = c.var;
      const { courseId, ...choice } = c.req.valid("json");
      const course = await requireCourse(lab.db, user, courseId);
      const session = await open(lab, await chooseWorkspace(lab, { user, course }, choice));
      return c.json(await viewOf(lab, session), 200);
    },
  )
  .openapi(
    route(sessionReader, {
      method: "get",
      path: "/sessions/{id}",
      summary: "Read a session, without waking it",
      duringExam: "own-session",
      request: { params: byId },
      responses: { 200: json(sessionView, "The session.") },
    }),
    async (c) => c.json(await viewOf(c.var.lab, c.var.session), 200),
  )
  .openapi(
    route(sessionOwner, {
      method: "delete",
      path: "/sessions/{id}",
      summary: "End a session, keeping its files for the next",
      duringExam: "own-session",
      request: { params: byId },
      responses: { 200: json(sessionView, "The session, ended unless its worker is slow.") },
    }),
    async (c) => {
      const { lab, session } = c.var;
      await requestStop(lab.db, session.id, "ended");
      const stopping = await reread(lab, session);
      announce(lab, stopping);
      return c.json(await viewOf(lab, await afterStop(lab, stopping)), 200);
    },
  )
  .openapi(
    route(sessionOwner, {
      method: "get",
      path: "/sessions/{id}/unsaved",
      summary: "List the files that a reset would lose",
      duringExam: "own-session",
      request: { params: byId },
      responses: {
        200: json(
          z.object({ paths: z.array(z.string()) }),
          "Those that the last save left out of the workspace, and those in /tmp and /dev/shm on each machine.",
        ),
      },
    }),
    async (c) => {
      const { lab, session } = c.var;
      // With no sandbox there is nothing to lose, and no reason to start one.
      if (session.state !== "ready") return c.json({ paths: [] }, 200);
      return c.json(await askWorker(lab, session, "unsaved", null), 200);
    },
  )
  .openapi(
    route(sessionOwner, {
      method: "post",
      path: "/sessions/{id}/reset",
      summary: "Replace a session's sandbox with a fresh one",
      duringExam: "own-session",
      request: { params: byId, body: jsonBody(resetRequest, { required: false }) },
      responses: { 200: json(sessionView, "The session.") },
    }),
    async (c) => {
      const { lab, session } = c.var;
      const { keepFiles = true, keepMachines, from, giveUp = [] } = c.req.valid("json");
      if (from) await startNextFrom(lab.db, session, { keepFiles, from, giveUp });
      await askWorker(lab, session, "reset", { keepFiles, keepMachines });
      return c.json(await viewOf(lab, await reread(lab, session)), 200);
    },
  );

async function open(lab: Lab, owner: WorkspaceOwner): Promise<Session> {
  const session = await reread(lab, { id: await sessionOn(lab.db, owner) });
  if (session.state === "queued") await joinQueue(lab, session);
  const awake = await wake(lab, session);
  // The live session ended in the meantime, so open a new one.
  return awake.state === "ended" ? open(lab, owner) : awake;
}

async function viewOf({ db }: Lab, session: Session): Promise<SessionView> {
  const { id, state, cwd, courseId, assignmentId, exercise, lastSeq } = session;
  const [{ tutorMode, tutorPaused, dailyMessages }, place] = await Promise.all([
    sessionRules(db, id),
    state === "queued" ? queuePlace(db, session) : null,
  ]);
  return {
    id,
    state,
    cwd,
    courseId,
    assignmentId,
    exercise,
    lastSeq,
    queuePlace: place,
    awaitsBuild: session.awaitedBuild !== null,
    machines: session.machines,
    tutorMode,
    tutorPaused,
    messagesLeft: dailyMessages === null ? null : await messagesLeft(db, session),
  };
}
