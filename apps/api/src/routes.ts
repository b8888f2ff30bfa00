import { passwordRoutes } from "./accounts/password-routes.ts";
import { accountRoutes } from "./accounts/routes.ts";
import { secondFactorRoutes } from "./accounts/second-factor-routes.ts";
import { assignmentGuardrailRoutes } from "./assignments/guardrail-routes.ts";
import { markingRoutes } from "./assignments/marking-routes.ts";
import { assignmentRoutes } from "./assignments/routes.ts";
import { sessionExerciseRoutes } from "./assignments/session-routes.ts";
import { auditRoutes } from "./audit/routes.ts";
import { courseFolderRoutes } from "./course-folder/routes.ts";
import { courseLifecycleRoutes } from "./courses/lifecycle-routes.ts";
import { courseRoutes } from "./courses/routes.ts";
import { environmentRoutes } from "./environments/routes.ts";
import { environmentSettingRoutes } from "./environments/setting-routes.ts";
import { eventRoutes } from "./events/routes.ts";
import { examRoutes } from "./exams/routes.ts";
import { exerciseRoutes } from "./exercises/routes.ts";
import { exerciseZipRoutes } from "./exercises/zip-routes.ts";
import { fileRoutes } from "./files/routes.ts";
import { gradeRoutes } from "./grades/routes.ts";
import { guardrailRoutes } from "./guardrails/routes.ts";
import { historyRoutes } from "./history/routes.ts";
import { feature } from "./http/route.ts";
import { insightRoutes } from "./insight/routes.ts";
import { joiningRoutes } from "./joining/routes.ts";
import { firstLessonRoutes } from "./lessons/first-lesson-routes.ts";
import { lessonRoutes } from "./lessons/routes.ts";
import { classRoutes } from "./live/class-routes.ts";
import { handRoutes } from "./live/hand-routes.ts";
import { studentSessionRoutes } from "./live/student-routes.ts";
import { watchRoutes } from "./live/watch-routes.ts";
import { ltiCourseRoutes } from "./lti/course-routes.ts";
import { ltiLaunchRoutes } from "./lti/launch-routes.ts";
import { ltiPlatformRoutes } from "./lti/platform-routes.ts";
import { machineRoutes } from "./machines/routes.ts";
import { handMarkingRoutes } from "./marking/routes.ts";
import { rosterRoutes } from "./members/roster-routes.ts";
import { memberRoutes } from "./members/routes.ts";
import { modelRoutes } from "./model/routes.ts";
import { privacyRoutes } from "./privacy/routes.ts";
import { sectionRoutes } from "./sections/routes.ts";
import { sessionRoutes } from "./sessions/routes.ts";
import { similarityRoutes } from "./similarity/routes.ts";
import { singleSignOnRoutes } from "./single-sign-on/routes.ts";
import { skillRoutes } from "./skills/routes.ts";
import { statusRoutes } from "./status/routes.ts";
import { storyRoutes } from "./story/routes.ts";
import { terminalRoutes } from "./terminal/routes.ts";
import { tokenRoutes } from "./tokens/routes.ts";
import { tutorRoutes } from "./tutor/routes.ts";
import { userRoutes } from "./users/routes.ts";
import { whatIfRoutes } from "./what-if/routes.ts";

export const API_ROOT = "/api/v1";

export const api = feature()
  .route("/", accountRoutes)
  .route("/", passwordRoutes)
  .route("/", secondFactorRoutes)
  .route("/", tokenRoutes)
  .route("/", singleSignOnRoutes)
  .route("/", ltiLaunchRoutes)
  .route("/", ltiPlatformRoutes)
  .route("/", ltiCourseRoutes)
  .route("/", userRoutes)
  .route("/", courseLifecycleRoutes)
  .route("/", memberRoutes)
  .route("/", rosterRoutes)
  .route("/", sectionRoutes)
  .route("/", joiningRoutes)
  .route("/", sessionRoutes)
  .route("/", tutorRoutes)
  .route("/", eventRoutes)
  .route("/", terminalRoutes)
  .route("/", fileRoutes)
  .route("/", historyRoutes)
  .route("/", classRoutes)
  .route("/", studentSessionRoutes)
  .route("/", watchRoutes)
  .route("/", handRoutes)
  .route("/", storyRoutes)
  .route("/", courseRoutes)
  .route("/", guardrailRoutes)
  .route("/", environmentRoutes)
  .route("/", environmentSettingRoutes)
  .route("/", exerciseRoutes)
  .route("/", exerciseZipRoutes)
  .route("/", courseFolderRoutes)
  .route("/", assignmentRoutes)
  .route("/", assignmentGuardrailRoutes)
  .route("/", markingRoutes)
  .route("/", sessionExerciseRoutes)
  .route("/", lessonRoutes)
  .route("/", firstLessonRoutes)
  .route("/", skillRoutes)
  .route("/", examRoutes)
  .route("/", auditRoutes)
  .route("/", whatIfRoutes)
  .route("/", privacyRoutes)
  .route("/", gradeRoutes)
  .route("/", handMarkingRoutes)
  .route("/", machineRoutes)
  .route("/", similarityRoutes)
  .route("/", insightRoutes)
  .route("/", modelRoutes)
  .route("/", statusRoutes);

/** For hono's typed client: `hc<Api>("/api/v1")`. */
export type Api = typeof api;
