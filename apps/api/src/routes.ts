import { joiningRoutes } from "./account/joining/routes.ts";
import { passwordRoutes } from "./account/login/password-routes.ts";
import { accountRoutes } from "./account/login/routes.ts";
import { secondFactorRoutes } from "./account/login/second-factor-routes.ts";
import { singleSignOnRoutes } from "./account/single-sign-on/routes.ts";
import { tokenRoutes } from "./account/tokens/routes.ts";
import { modelRoutes } from "./administrator/model/routes.ts";
import { statusRoutes } from "./administrator/status/routes.ts";
import { userRoutes } from "./administrator/users/routes.ts";
import { ltiCourseRoutes } from "./lti/course-routes.ts";
import { ltiLaunchRoutes } from "./lti/launch-routes.ts";
import { ltiPlatformRoutes } from "./lti/platform-routes.ts";
import { feature } from "./shared/routing/route.ts";
import { assignmentGuardrailRoutes } from "./staff/assignments/guardrail-routes.ts";
import { markingRoutes } from "./staff/assignments/marking-routes.ts";
import { assignmentRoutes } from "./staff/assignments/routes.ts";
import { auditRoutes } from "./staff/audit/routes.ts";
import { courseFolderRoutes } from "./staff/course-folder/routes.ts";
import { courseLifecycleRoutes } from "./staff/courses/lifecycle-routes.ts";
import { courseRoutes } from "./staff/courses/routes.ts";
import { environmentRoutes } from "./staff/environments/routes.ts";
import { environmentSettingRoutes } from "./staff/environments/setting-routes.ts";
import { exerciseRoutes } from "./staff/exercises/routes.ts";
import { exerciseZipRoutes } from "./staff/exercises/zip-routes.ts";
import { gradeRoutes } from "./staff/grades/routes.ts";
import { guardrailRoutes } from "./staff/guardrails/routes.ts";
import { insightRoutes } from "./staff/insight/routes.ts";
import { classRoutes } from "./staff/live/class-routes.ts";
import { handRoutes } from "./staff/live/hand-routes.ts";
import { studentSessionRoutes } from "./staff/live/student-routes.ts";
import { watchRoutes } from "./staff/live/watch-routes.ts";
import { machineRoutes } from "./staff/machines/routes.ts";
import { handMarkingRoutes } from "./staff/marking/routes.ts";
import { rosterRoutes } from "./staff/members/roster-routes.ts";
import { memberRoutes } from "./staff/members/routes.ts";
import { privacyRoutes } from "./staff/privacy/routes.ts";
import { sectionRoutes } from "./staff/sections/routes.ts";
import { similarityRoutes } from "./staff/similarity/routes.ts";
import { storyRoutes } from "./staff/story/routes.ts";
import { whatIfRoutes } from "./staff/what-if/routes.ts";
import { eventRoutes } from "./student/events/routes.ts";
import { examRoutes } from "./student/exams/routes.ts";
import { sessionExerciseRoutes } from "./student/exercise/routes.ts";
import { fileRoutes } from "./student/files/routes.ts";
import { historyRoutes } from "./student/history/routes.ts";
import { firstLessonRoutes } from "./student/lessons/first-lesson-routes.ts";
import { lessonRoutes } from "./student/lessons/routes.ts";
import { sessionRoutes } from "./student/sessions/routes.ts";
import { skillRoutes } from "./student/skills/routes.ts";
import { terminalRoutes } from "./student/terminal/routes.ts";
import { tutorRoutes } from "./student/tutor/routes.ts";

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
