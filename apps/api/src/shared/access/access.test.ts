import { addLabUser, issueLink, removeMember, setMember } from "@shellyard/db";
import { exportZip, starterFiles } from "@shellyard/exercises/format";
import { afterAll, beforeAll, expect, test } from "vitest";
import { api } from "../../routes.ts";
import { exerciseFrom, sourceFiles } from "../../staff/exercises/source.ts";
import { startTestLab, type TestLab } from "../../testing/lab.ts";
import { addSampleCourse, OPERATIONS } from "../../testing/sample-course.ts";
import { WITH_SLASHES } from "../routing/openapi.ts";

const OK = "ok";
const CALLERS =
  "nobody owner classmate assistant instructor administrator otherStudent otherInstructor";

/** What each kind of caller gets under each rule, in the order of CALLERS. */
const OUTCOMES = {
  anyone: [OK, OK, OK, OK, OK, OK, OK, OK],
  "signed-in": [401, OK, OK, OK, OK, OK, OK, OK],
  "any-staff": [401, 403, 403, OK, OK, OK, 403, OK],
  "any-instructor": [401, 403, 403, 403, OK, OK, 403, OK],
  "not-set-up": [404, 404, 404, 404, 404, 404, 404, 404],
  administrator: [401, 403, 403, 403, 403, OK, 403, 403],
  "no-such-lms": [403, 403, 403, 403, 403, 403, 403, 403],
  "no-such-launch": [400, 400, 400, 400, 400, 400, 400, 400],
  "no-such-platform": [401, 403, 403, 403, 403, 404, 403, 403],
  "without-a-secret": [401, 403, 403, 403, 403, 409, 403, 403],
  "course-member": [401, OK, OK, OK, OK, OK, 404, 404],
  "course-staff": [401, 403, 403, OK, OK, OK, 404, 404],
  "course-instructor": [401, 403, 403, 403, OK, OK, 404, 404],
  "deleted-by-the-instructor": [401, 403, 403, 403, OK, 404, 404, 404],
  "not-started": [401, 409, 409, 409, 409, 409, 404, 404],
  "in-use": [401, 403, 403, 403, 409, 409, 404, 404],
  "not-in-custody": [401, 403, 403, 403, 403, OK, 404, 404],
  "without-a-password": [401, 400, 400, 400, 400, 400, 400, 400],
  "not-begun": [401, 409, 409, 409, 409, 409, 409, 409],
  "none-to-remove": [401, 403, 403, 403, 403, 404, 403, 403],
  "the-owner-alone": [401, OK, 404, 404, 404, 404, 404, 404],
  "the-owner-and-staff": [401, OK, 404, OK, OK, OK, 404, 404],
  "with-feedback": [401, OK, 409, 409, 409, 409, 404, 404],
  "session-reader": [401, OK, 404, OK, OK, OK, 404, 404],
  "session-owner": [401, OK, 404, 403, 403, 403, 404, 404],
};

const STARTER = exerciseFrom("starter", starterFiles());
const withEnvironment = ({ callers, courseId }) =>
  callers.instructor.put(`/courses/${courseId}/environments/tools`, {});
const inLesson = (sample) => sample.openLesson();
const inExercise = (sample) => sample.openExercise();

const addClock = ({ callers, courseId, assignmentId }) =>
  callers.instructor.send("PATCH", `/courses/${courseId}/assignments/${assignmentId}`, {
    minutes: 60,
  });

const assigned = ({ assignmentId }) => ({ assignmentId, exercise: "assigned" });
const gradebookFile = ({ callers }) => ({ file: btoa(`Username\n${callers.owner.user.login}`) });

const EXERCISE = "/courses/{id}/assignments/{assignmentId}/exercises/{exercise}";
const ATTEMPT = "/courses/{id}/assignments/{assignmentId}/attempts/{attemptId}";
const onWork = { access: "course-staff", before: (sample) => sample.handIn() };
const onOwnWork = { ...onWork, access: "course-member", outcomes: "the-owner-and-staff" };
async function releaseMark({ callers: { instructor }, fill, handIn }) {
  await handIn();
  await instructor.put(fill(`${ATTEMPT}/marking`), { revision: 0 });
  await instructor.send("PATCH", fill(`${EXERCISE}/rubric`), { released: true });
}

const password = "a long password";
const newLogin = () => ({
  login: crypto.randomUUID(),
  name: "Student",
  password,
  role: "instructor",
});
async function joinCode({ callers, courseId }) {
  const { body } = await callers.instructor.post(`/courses/${courseId}/join-code`, { open: true });
  return { ...newLogin(), code: body.code };
}
async function newDraft({ callers, courseId }) {
  const draft = { exercise: "spare", opensAt: null };
  const { body } = await callers.instructor.post(`/courses/${courseId}/assignments`, draft);
  return { assignmentIds: [body.id] };
}
async function invitation() {
  const { id } = await addLabUser(lab.db, { login: crypto.randomUUID(), role: "member" });
  return { token: (await issueLink(lab.db, id, null)).path.split("#")[1], password };
}

/**
 * Every route: who may call it, and a body with which it succeeds. `outcomes` names another row of
 * OUTCOMES, for a route whose handler narrows its rule.
 */
const ROUTES = {
  "POST /auth/login": { access: "anyone", body: { login: "someone", password: "a password" } },
  "POST /auth/logout": { access: "signed-in" },
  "GET /me": { access: "signed-in" },
  "POST /auth/logout-everywhere": { access: "signed-in" },
  "PUT /me/password": {
    access: "signed-in",
    outcomes: "without-a-password",
    body: { current: password, password },
  },
  "POST /me/earlier-account": {
    access: "signed-in",
    outcomes: "without-a-password",
    body: { password },
  },
  "POST /me/second-factor": {
    access: "signed-in",
    outcomes: "without-a-password",
    body: { password },
  },
  "POST /me/second-factor/confirmation": {
    access: "signed-in",
    outcomes: "not-begun",
    body: { code: "0" },
  },
  "POST /me/second-factor/recovery-codes": {
    access: "signed-in",
    outcomes: "without-a-password",
    body: { password, code: "0" },
  },
  "POST /me/second-factor/removal": {
    access: "signed-in",
    outcomes: "without-a-password",
    body: { password, code: "0" },
  },
  "DELETE /users/{id}/second-factor": { access: "administrator", outcomes: "none-to-remove" },
  "GET /second-factor-rule": { access: "administrator" },
  "PUT /second-factor-rule": { access: "administrator", body: { requiredOfStaff: false } },
  "GET /me/tokens": { access: "signed-in" },
  "POST /me/tokens": { access: "signed-in", body: { name: "Nightly export" } },
  "DELETE /me/tokens/{tokenId}": { access: "signed-in", outcomes: "the-owner-alone" },
  "POST /auth/link/preview": { access: "anyone", body: invitation },
  "POST /auth/link": { access: "anyone", body: invitation },
  "POST /auth/register": { access: "anyone", body: joinCode },
  "GET /auth/methods": { access: "anyone" },
  "POST /auth/oidc/start": { access: "anyone", outcomes: "not-set-up", body: {} },
  "POST /auth/oidc/finish": { access: "anyone", outcomes: "not-set-up", body: { query: "" } },
  "POST /join/preview": { access: "anyone", body: joinCode },
  "POST /join": { access: "signed-in", body: joinCode },

  "GET /lti/jwks": { access: "anyone" },
  "POST /lti/login": {
    access: "anyone",
    outcomes: "no-such-lms",
    body: { iss: "lms", login_hint: "1" },
  },
  "POST /lti/launch": {
    access: "anyone",
    outcomes: "no-such-launch",
    body: { launchId: crypto.randomUUID() },
  },
  "POST /me/lms-code": { access: "signed-in" },
  "GET /lti/tool": { access: "administrator" },
  "POST /lti/keys": { access: "administrator", outcomes: "without-a-secret", body: {} },
  "POST /lti/resumption": { access: "administrator" },
  "GET /lti/platforms": { access: "administrator" },
  "POST /lti/platforms": {
    access: "administrator",
    body: { name: "LMS", sites: ["https://lms.example.edu"] },
  },
  "PATCH /lti/platforms/{id}": { access: "administrator", outcomes: "no-such-platform", body: {} },
  "DELETE /lti/platforms/{id}": { access: "administrator" },
  "POST /lti/platforms/{id}/registration": {
    access: "administrator",
    outcomes: "no-such-platform",
  },
  "POST /lti/platforms/{id}/checks": { access: "administrator", outcomes: "no-such-platform" },
  "GET /courses/{id}/lms/links": { access: "course-staff" },
  "DELETE /courses/{id}/lms/links/{linkId}": { access: "course-instructor" },
  "POST /courses/{id}/lms/roster": { access: "course-staff" },
  "GET /courses/{id}/lms/pairs": { access: "course-instructor" },
  "POST /courses/{id}/lms/pairs": { access: "course-instructor", body: { userIds: [] } },
  "GET /courses/{id}/lms/scores": { access: "course-staff" },
  "POST /courses/{id}/lms/scores": { access: "course-staff", body: {} },

  "GET /users": { access: "administrator" },
  "POST /users": { access: "administrator", body: newLogin },
  "PATCH /users/{id}": { access: "administrator", body: { role: "instructor" } },
  "DELETE /users/{id}": { access: "administrator" },
  "POST /users/{id}/confirmation": { access: "administrator" },
  "POST /users/{id}/link": { access: "administrator" },

  "POST /courses": { access: "any-instructor", body: { title: "Unix" } },
  "DELETE /courses/{id}": { access: "course-instructor", outcomes: "in-use" },
  "POST /courses/{id}/copy": { access: "course-instructor", body: { title: "Unix" } },
  "PUT /courses/{id}/archived": { access: "course-instructor", body: { archived: true } },
  "GET /courses/{id}/join-code": { access: "course-staff" },
  "POST /courses/{id}/join-code": { access: "course-instructor", body: { open: true } },
  "POST /courses/{id}/roster": { access: "course-instructor", body: Buffer.from("a@example.edu") },
  "POST /courses/{id}/invitations": { access: "course-instructor" },
  "POST /courses/{id}/members": { access: "course-instructor", body: newLogin },
  "PATCH /courses/{id}/members/{userId}": {
    access: "course-instructor",
    body: { role: "assistant" },
  },
  "DELETE /courses/{id}/members/{userId}": { access: "course-instructor" },
  "POST /courses/{id}/members/{userId}/confirmation": { access: "course-instructor" },
  "POST /courses/{id}/members/{userId}/link": {
    access: "course-instructor",
    outcomes: "not-in-custody",
  },

  "POST /sessions": {
    access: "signed-in",
    outcomes: "course-member",
    body: ({ courseId }) => ({ courseId }),
  },
  "GET /sessions/{id}": { access: "session-reader" },
  "DELETE /sessions/{id}": {
    access: "session-owner",
    before: ({ sessionId }) => lab.worker.release(sessionId, "suspended"),
  },
  "GET /sessions/{id}/unsaved": { access: "session-owner" },
  "POST /sessions/{id}/reset": { access: "session-owner" },
  "POST /sessions/{id}/messages": { access: "session-owner", body: { text: "Hello" } },
  "POST /sessions/{id}/approvals/{approvalId}": {
    access: "session-owner",
    body: { approve: true },
  },
  "POST /sessions/{id}/cancel": { access: "session-owner" },
  "POST /sessions/{id}/redo": { access: "session-owner" },
  "POST /sessions/{id}/undo": { access: "session-owner" },
  "POST /sessions/{id}/explain": { access: "session-owner", body: { command: "ls" } },
  "GET /sessions/{id}/events": { access: "session-reader" },
  "GET /sessions/{id}/terminal": { access: "session-owner" },
  "GET /sessions/{id}/terminals": { access: "session-owner" },
  "POST /sessions/{id}/terminals": { access: "session-owner" },
  "DELETE /sessions/{id}/terminals/{number}": { access: "session-owner" },
  "GET /sessions/{id}/directory": { access: "session-owner" },
  "GET /sessions/{id}/files/{path}": { access: "session-owner" },
  "PUT /sessions/{id}/files/{path}": { access: "session-owner", body: Buffer.from("text") },
  "DELETE /sessions/{id}/files/{path}": { access: "session-owner" },
  "POST /sessions/{id}/rename": { access: "session-owner", body: { path: "a", to: "b" } },
  "POST /sessions/{id}/directory": { access: "session-owner", body: { path: "a" } },
  "GET /sessions/{id}/directory.zip": { access: "session-owner" },

  "GET /sessions/{id}/attention": { access: "session-reader" },
  "PUT /sessions/{id}/hand": { access: "session-owner" },
  "DELETE /sessions/{id}/hand": { access: "session-owner" },
  "GET /courses/{id}/class": { access: "course-staff" },
  "POST /courses/{id}/class/messages": { access: "course-staff", body: { text: "Hello" } },
  "PUT /courses/{id}/class/tutor": { access: "course-staff", body: { paused: true } },
  "GET /courses/{id}/sessions/{sessionId}/terminal": { access: "course-staff" },
  "GET /courses/{id}/sessions/{sessionId}/terminals": { access: "course-staff" },
  "POST /courses/{id}/sessions/{sessionId}/messages": {
    access: "course-staff",
    body: { text: "Hello" },
  },
  "POST /courses/{id}/sessions/{sessionId}/reset": { access: "course-staff" },
  "DELETE /courses/{id}/sessions/{sessionId}/hand": { access: "course-staff" },
  "DELETE /courses/{id}/sessions/{sessionId}": { access: "course-staff" },
  "GET /courses/{id}/students/{login}/story": { access: "course-staff" },
  "GET /courses/{id}/students/{login}/recordings": { access: "course-staff" },
  "GET /courses/{id}/recordings/{recordingId}": { access: "course-staff" },
  "GET /courses/{id}/recordings/{recordingId}/asciicast": { access: "course-staff" },

  "GET /history": { access: "signed-in" },
  "GET /courses/{id}/history": { access: "course-staff" },
  "GET /courses/{id}/audit": { access: "course-staff" },
  "GET /courses/{id}/audit/export": { access: "course-staff" },
  "GET /courses/{id}/audit/verification": { access: "course-staff" },
  "PUT /courses/{id}/audit/reviews": {
    access: "course-staff",
    body: { seqs: [1], reviewed: true },
  },
  "POST /courses/{id}/guardrails/what-if": { access: "course-staff", body: { change: {} } },
  "POST /courses/{id}/guardrails/try": { access: "course-staff", body: { command: "ls" } },

  "GET /me/records": { access: "signed-in" },
  "GET /me/records.zip": { access: "signed-in" },
  "GET /courses/{id}/students/{login}/records.zip": { access: "course-staff" },
  "GET /courses/{id}/retention": { access: "course-member" },
  "PUT /courses/{id}/retention": { access: "course-instructor", body: { days: 30 } },
  "POST /courses/{id}/erasures": {
    access: "course-instructor",
    body: async ({ courseId }) => ({ student: (await lab.addPerson({ courseId })).user.login }),
  },

  "GET /courses/{id}": { access: "course-member" },
  "PATCH /courses/{id}": { access: "course-instructor", body: { title: "Unix" } },
  "GET /courses/{id}/members": { access: "course-staff" },

  "GET /courses/{id}/exercises": { access: "course-staff" },
  "POST /courses/{id}/exercises": {
    access: "course-instructor",
    body: () => ({ slug: crypto.randomUUID() }),
  },
  "GET /courses/{id}/exercises/{slug}": { access: "course-staff" },
  "PUT /courses/{id}/exercises/{slug}": {
    access: "course-instructor",
    body: { version: 1, files: sourceFiles(STARTER) },
  },
  "DELETE /courses/{id}/exercises/{slug}": { access: "course-instructor" },
  "POST /courses/{id}/exercises/{slug}/verify": { access: "course-staff" },
  "GET /courses/{id}/exercises.zip": { access: "course-staff" },
  "POST /courses/{id}/exercises.zip": { access: "course-instructor", body: exportZip([STARTER]) },
  "POST /courses/{id}/push": {
    access: "course-instructor",
    body: { files: [{ path: "course.yaml", content: btoa("title: Unix") }] },
  },
  "POST /courses/{id}/pull": { access: "course-staff", body: { files: [] } },

  "GET /courses/{id}/assignments": { access: "course-member" },
  "POST /courses/{id}/assignments": { access: "course-instructor", body: { exercise: "spare" } },
  "POST /courses/{id}/assignments/shift": {
    access: "course-instructor",
    body: async (sample) => ({ ...(await newDraft(sample)), days: 7 }),
  },
  "POST /courses/{id}/assignments/publish": {
    access: "course-instructor",
    body: newDraft,
  },
  "POST /courses/{id}/assignments/{assignmentId}/preview": {
    access: "course-instructor",
    body: { title: "Week 1" },
  },
  "GET /courses/{id}/assignments/{assignmentId}": { access: "course-member" },
  "PATCH /courses/{id}/assignments/{assignmentId}": {
    access: "course-instructor",
    body: { title: "Week 1" },
  },
  "DELETE /courses/{id}/assignments/{assignmentId}": {
    access: "course-instructor",
    outcomes: "deleted-by-the-instructor",
  },
  "GET /courses/{id}/assignments/{assignmentId}/guardrails": { access: "course-staff" },
  "PUT /courses/{id}/assignments/{assignmentId}/guardrails": {
    access: "course-instructor",
    body: { deny: ["rm *"] },
  },
  "GET /courses/{id}/assignments/{assignmentId}/attempts": { access: "course-member" },
  "GET /courses/{id}/sections": { access: "course-staff" },
  "POST /courses/{id}/sections": {
    access: "course-instructor",
    body: () => ({ name: crypto.randomUUID() }),
  },
  "POST /courses/{id}/sections/moves": {
    access: "course-instructor",
    body: ({ callers }) => ({ moves: [{ login: callers.owner.user.login }] }),
  },
  "PATCH /courses/{id}/sections/{sectionId}": {
    access: "course-instructor",
    body: { name: "Lab B" },
  },
  "DELETE /courses/{id}/sections/{sectionId}": {
    access: "course-instructor",
    outcomes: "deleted-by-the-instructor",
  },
  "GET /courses/{id}/assignments/{assignmentId}/extensions": { access: "course-staff" },
  "POST /courses/{id}/assignments/{assignmentId}/extensions": {
    access: "course-instructor",
    body: ({ callers }) => ({ student: callers.owner.user.login, dueAt: null }),
  },
  "GET /courses/{id}/assignments/{assignmentId}/regrades": { access: "course-staff" },
  "POST /courses/{id}/assignments/{assignmentId}/regrades": {
    access: "course-instructor",
    body: { exercise: "assigned" },
  },
  "POST /courses/{id}/assignments/{assignmentId}/hand-in": {
    access: "course-member",
    outcomes: "not-started",
  },
  "GET /courses/{id}/assignments/{assignmentId}/sittings": { access: "course-staff" },
  "PUT /courses/{id}/assignments/{assignmentId}/extra-time": {
    access: "course-instructor",
    before: addClock,
    body: ({ callers }) => ({ student: callers.owner.user.login, minutes: 5 }),
  },
  "POST /courses/{id}/assignments/{assignmentId}/time-back": {
    access: "course-staff",
    before: addClock,
    body: { minutes: 5 },
  },
  "GET /sessions/{id}/exercise": { access: "session-reader", before: inExercise },
  "GET /sessions/{id}/figures/{path}": { access: "session-reader", before: inLesson },
  "PUT /sessions/{id}/answers/{question}": {
    access: "session-owner",
    before: inLesson,
    body: { answer: "So." },
  },
  "PUT /sessions/{id}/progress": {
    access: "session-owner",
    before: inLesson,
    body: { section: "a" },
  },
  "POST /sessions/{id}/prompt": { access: "session-owner", body: { command: "ls" } },
  "POST /sessions/{id}/hints": { access: "session-owner", before: inExercise },
  "POST /sessions/{id}/check": { access: "session-owner", before: inExercise },

  "GET /courses/{id}/environment": { access: "course-staff" },
  "PUT /courses/{id}/environment": { access: "course-instructor", body: { name: "network" } },
  "GET /courses/{id}/environments": { access: "course-staff" },
  "PUT /courses/{id}/environments/{name}": { access: "course-instructor", body: {} },
  "DELETE /courses/{id}/environments/{name}": {
    access: "course-instructor",
    outcomes: "deleted-by-the-instructor",
    before: withEnvironment,
  },
  "GET /courses/{id}/environments/{name}/builds": {
    access: "course-staff",
    before: withEnvironment,
  },
  "POST /courses/{id}/environments/{name}/builds": {
    access: "course-instructor",
    before: withEnvironment,
  },
  "GET /environment-ceiling": { access: "any-staff" },
  "PUT /environment-ceiling": { access: "administrator", body: { memoryMiB: 1_024, diskMiB: 256 } },

  "GET /profiles": { access: "signed-in" },
  "GET /me/guardrails": { access: "signed-in" },
  "PUT /me/guardrails": { access: "signed-in", body: { notes: ["Be brief."] } },
  "GET /me/guardrails/inherited": { access: "signed-in" },
  "GET /courses/{id}/guardrails": { access: "course-staff" },
  "PUT /courses/{id}/guardrails": { access: "course-instructor", body: { profile: "allowlist" } },

  "GET /courses/{id}/insight": { access: "course-staff" },
  "GET /courses/{id}/first-lesson": { access: "course-member" },
  "GET /courses/{id}/skills": { access: "course-member" },
  "GET /courses/{id}/grades": { access: "course-staff" },
  "GET /courses/{id}/grades/mine": { access: "course-member" },
  "GET /courses/{id}/grades/export": { access: "course-staff" },
  "PUT /courses/{id}/grades": {
    access: "course-staff",
    body: (sample) => ({
      ...assigned(sample),
      student: sample.callers.owner.user.login,
      override: 1,
    }),
  },
  "POST /courses/{id}/grades/lms/preview": { access: "course-staff", body: gradebookFile },
  "POST /courses/{id}/grades/lms": {
    access: "course-staff",
    body: (sample) => ({
      ...gradebookFile(sample),
      fills: [{ ...assigned(sample), column: null, points: 10 }],
    }),
  },

  "GET /courses/{id}/marking": { access: "course-staff" },
  "GET /courses/{id}/assignments/{assignmentId}/work.zip": onWork,
  [`GET ${ATTEMPT}/changes`]: onOwnWork,
  [`GET ${ATTEMPT}/lines`]: onOwnWork,
  [`GET ${ATTEMPT}/files/{path}`]: onOwnWork,
  [`GET ${ATTEMPT}/machines`]: onWork,
  [`GET ${ATTEMPT}/machines/{host}/files/{path}`]: onWork,
  [`PUT ${ATTEMPT}/hold`]: onWork,
  [`DELETE ${ATTEMPT}/hold`]: onWork,
  [`GET ${ATTEMPT}/marking`]: onWork,
  [`PUT ${ATTEMPT}/marking`]: {
    ...onWork,
    async body({ callers, fill }) {
      const { body } = await callers.instructor.get(fill(`${ATTEMPT}/marking`));
      return { revision: body.marking.revision };
    },
  },
  [`POST ${ATTEMPT}/comments`]: { ...onWork, body: { path: null, line: 1, text: "Why?" } },
  [`DELETE ${ATTEMPT}/comments/{commentId}`]: onWork,
  [`POST ${ATTEMPT}/reply`]: {
    access: "course-staff",
    before: releaseMark,
    async body({ callers, fill }) {
      await callers.owner.post(fill(`${EXERCISE}/second-looks`), { reason: "Please" });
      return { reply: "It stands." };
    },
  },
  [`GET ${EXERCISE}/queue`]: onWork,
  [`POST ${EXERCISE}/queue/next`]: onWork,
  [`PATCH ${EXERCISE}/rubric`]: { access: "course-instructor", body: { weight: 50 } },
  [`POST ${EXERCISE}/rubric/items`]: { ...onWork, body: { remark: "Neat", points: 1 } },
  [`PUT ${EXERCISE}/rubric/items/{itemId}`]: { ...onWork, body: { remark: "Neat", points: 1 } },
  [`DELETE ${EXERCISE}/rubric/items/{itemId}`]: onWork,
  [`GET ${EXERCISE}/feedback`]: { access: "course-member" },
  [`POST ${EXERCISE}/second-looks`]: {
    access: "course-member",
    outcomes: "with-feedback",
    before: releaseMark,
    body: { reason: "Please" },
  },
  [`GET ${EXERCISE}/similarity`]: onWork,

  "GET /model/readiness": { access: "signed-in" },
  "GET /model": { access: "administrator" },
  "PUT /model": {
    access: "administrator",
    body: () => ({ baseUrl: lab.settings.OPENAI_BASE_URL, model: "tiny", toolMode: "auto" }),
  },
  "DELETE /model": { access: "administrator" },
  "GET /model/checks": { access: "administrator" },
  "POST /model/checks": { access: "administrator" },
  "POST /model/start": { access: "administrator" },
  "GET /model/download": { access: "administrator" },
  "POST /model/download": { access: "administrator" },
  "DELETE /model/download": { access: "administrator" },

  "GET /status": { access: "any-staff" },
};

let lab: TestLab;
beforeAll(async () => {
  lab = await startTestLab();
  await lab.addPerson({ login: "someone", password: "a password" });
});
afterAll(() => lab.close());

test("every route declares the access that is tested here", () => {
  const declared = OPERATIONS.map((operation) => [operation.name, operation["x-access"]]);
  const tested = Object.entries(ROUTES).map(([name, { access }]) => [name, access]);
  expect(Object.fromEntries(declared)).toEqual(Object.fromEntries(tested));
});

test("no route is served that the description leaves out", () => {
  const served = api.routes.map(
    ({ method, path }) => `${method} ${path.replace(WITH_SLASHES, "").replace(/:(\w+)/g, "{$1}")}`,
  );
  expect(new Set(served)).toEqual(new Set(OPERATIONS.map((operation) => operation.name)));
});

test.each(OPERATIONS)("$name admits just those whom its rule names", async (operation) => {
  const { access, outcomes = access, body, before } = ROUTES[operation.name];
  const sample = await addSampleCourse(lab);
  await before?.(sample);
  const path = sample.fill(operation.path);
  const attempt = async (caller) => {
    if (operation.responses[101]) {
      const close = ({ socket }) => socket.close() ?? OK;
      return caller.attach(path).then(close, ({ status }) => status);
    }
    const given = typeof body === "function" ? await body(sample) : body;
    const { status } = await caller.send(operation.method, path, given);
    return status < 300 ? OK : status;
  };

  const got = {};
  const expected = {};
  for (const [column, name] of CALLERS.split(" ").entries()) {
    got[name] = await attempt(sample.callers[name]);
    expected[name] = OUTCOMES[outcomes][column];
  }
  expect(got).toEqual(expected);
});

test("someone else's session and course answer exactly as those that do not exist", async () => {
  const { callers, sessionId, courseId } = await addSampleCourse(lab);
  for (const [folder, id] of [
    ["sessions", sessionId],
    ["courses", courseId],
  ]) {
    const { body } = await callers.otherInstructor.get(`/${folder}/${id}`);
    expect(body.error.code).toBe("not_found");
    for (const missing of [crypto.randomUUID(), "not-an-id", "%00"]) {
      expect((await callers.otherInstructor.get(`/${folder}/${missing}`)).body).toEqual(body);
    }
  }
});

test("a student who leaves a course loses its session, and has it again on returning", async () => {
  const { student, courseId, sessionId } = await lab.addStudentAtWork();
  await removeMember(lab.db, courseId, student.user.id);
  expect((await student.get(`/sessions/${sessionId}/files/a`)).status).toBe(404);
  await setMember(lab.db, courseId, student.user.id, "student");
  expect((await student.get(`/sessions/${sessionId}/files/a`)).status).toBe(200);
});
