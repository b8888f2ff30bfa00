import {
  type Db,
  latestAttempt,
  markedResultOf,
  readPractice,
  readWeightings,
  requireStillOpen,
  requireVariant,
  type Session,
  useHint,
  versionToStart,
  workLimits,
} from "@shellyard/db";
import { parsePage, unpackExercise, variantOf } from "@shellyard/exercises/format";
import { checkRequest, type ExerciseView, exerciseView, markedResult } from "@shellyard/protocol";
import { requireAttemptLeft, requireHints } from "@shellyard/rules";
import { sessionOwner, sessionReader } from "../../shared/access/rules.ts";
import { byId, feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { announce, askWorker } from "../../shared/sessions/worker.ts";
import { stepView } from "../lessons/origin.ts";
import { withAnswers } from "../lessons/questions.ts";

export const sessionExerciseRoutes = feature()
  .openapi(
    route(sessionReader, {
      method: "get",
      path: "/sessions/{id}/exercise",
      summary: "Read a session's exercise, as its student has it",
      duringExam: "own-session",
      request: { params: byId },
      responses: { 200: json(exerciseView, "The exercise.") },
    }),
    async (c) => {
      const { lab, user, session } = c.var;
      if (session.userId === user.id) await requireStillOpen(lab.db, session);
      return c.json(await viewOf(lab.db, session), 200);
    },
  )
  .openapi(
    route(sessionOwner, {
      method: "post",
      path: "/sessions/{id}/hints",
      summary: "Show the exercise's next hint, if one is left",
      request: { params: byId },
      responses: { 200: json(exerciseView, "The exercise, with the hints shown so far.") },
    }),
    async (c) => {
      const { lab, session } = c.var;
      await requireStillOpen(lab.db, session);
      requireHints(await workLimits(lab.db, session.workspaceId));
      const { hints, hintsLeft } = await viewOf(lab.db, session);
      if (hintsLeft > 0) await useHint(lab.db, { sessionId: session.id }, hints.length + 1);
      announce(lab, session);
      return c.json(await viewOf(lab.db, session), 200);
    },
  )
  .openapi(
    route(sessionOwner, {
      method: "post",
      path: "/sessions/{id}/check",
      summary: "Mark the work in a session, and keep it as an attempt",
      description: "A check that fails with an error gives no mark, and is not an attempt.",
      duringExam: "own-session",
      request: { params: byId, body: jsonBody(checkRequest, { required: false }) },
      responses: { 200: json(markedResult, "Also recorded as a `check.result` event.") },
    }),
    async (c) => {
      const { lab, session } = c.var;
      // Taken now, so that the time a sandbox needs to wake cannot make the work late.
      const handedInAt = Date.now();
      await requireVariant(lab.db, session.workspaceId);
      await requireStillOpen(lab.db, session);
      requireAttemptLeft(await workLimits(lab.db, session.workspaceId));
      const { answer = null, question } = c.req.valid("json");
      return c.json(await askWorker(lab, session, "check", { answer, question, handedInAt }), 200);
    },
  );

async function checksSoFar(
  db: Db,
  session: Session,
): Promise<Pick<ExerciseView, "attempts" | "result">> {
  const practice = session.practice && (await readPractice(db, session.workspaceId));
  if (practice) return { attempts: practice.checks, result: practice.result };
  const latest = await latestAttempt(db, session.workspaceId);
  return {
    attempts: latest?.number ?? 0,
    result: latest ? await markedResultOf(db, latest) : null,
  };
}

/** Copies fields one by one, since the stored exercise also holds its solution and answers. */
async function viewOf(db: Db, session: Session): Promise<ExerciseView> {
  const { version, seed, answer, hintsUsed, section, readAt, origin } = await requireVariant(
    db,
    session.workspaceId,
  );
  const [checked, newest, { attemptsLeft, givenUp, resultsHeld }, weightingOf] = await Promise.all([
    checksSoFar(db, session),
    versionToStart(db, session),
    workLimits(db, session.workspaceId),
    readWeightings(db, session.courseId),
  ]);
  const exercise = unpackExercise(version);
  const { slug, title, instructions, questions, asks, chargesGuesses, hints } = variantOf(
    exercise,
    seed,
  );
  return {
    slug,
    title,
    kind: exercise.checks.length > 0 ? "task" : version.reading ? "reading" : "questions",
    weight: session.practice ? 0 : (session.assignmentId ? weightingOf(slug) : exercise).weight,
    instructions,
    page: parsePage(instructions).nodes,
    questions: await withAnswers(db, session.workspaceId, questions),
    section,
    read: readAt !== null,
    step: await stepView(db, session, exercise, origin),
    givenUp,
    asks,
    chargesGuesses: chargesGuesses && !session.practice,
    answer,
    hints: hints.slice(0, hintsUsed),
    hintsLeft: Math.max(0, hints.length - hintsUsed),
    ...checked,
    attemptsLeft,
    resultsHeld,
    outdated: newest.number > version.number,
  };
}
