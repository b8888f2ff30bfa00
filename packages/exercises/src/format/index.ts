export { type Curriculum, loadCourse, SHIPPED_COURSE, type Unit } from "./course.ts";
export { readCourseFolder } from "./course-file/folder.ts";
export { type CourseFile, type Placed, parseCourseFile } from "./course-file/parse.ts";
export { rewriteYaml } from "./course-file/rewrite.ts";
export type { AssignmentEntry, CourseFileSettings } from "./course-file/schema.ts";
export { tutorShortcut } from "./course-file/tutor-shortcut.ts";
export {
  type FoundEnvironment,
  findAmong,
  findEnvironments,
  mayDefineEnvironments,
  parseEnvironment,
} from "./environments/files.ts";
export { importEnvironments } from "./environments/folder.ts";
export { type Found, findExercises, importLimiter, missingSteps } from "./exercise/bundle.ts";
export { type Exercise, type Parsed, parseExercise } from "./exercise/exercise.ts";
export { exportFolder, importFolder, refuseIrregular } from "./exercise/folder.ts";
export { starterFiles } from "./exercise/starter.ts";
export { earlierTasksOf, missingStep } from "./exercise/steps.ts";
export { packExercise, unpackExercise } from "./exercise/stored.ts";
export { exportZip, importZip, unzip } from "./exercise/zip.ts";
export {
  COURSE_FILE,
  type Files,
  hashFiles,
  isClutter,
  MANIFEST,
  normalizeText,
  parentsOf,
  pathFault,
  textOf,
} from "./files/files.ts";
export { EXERCISE_LIMITS } from "./files/limits.ts";
export { describeMistake, type Mistake } from "./files/mistake.ts";
export { excerptAt } from "./page/excerpt.ts";
export { parsePage } from "./page/parse.ts";
export { plainText } from "./plain-text.ts";
export { type FindEnvironment, findOwn } from "./schema/environment-lookup.ts";
export { setsUpAlike } from "./schema/machine-faults.ts";
export { isLesson } from "./schema/references.ts";
export { exerciseJsonSchema } from "./schema/schema.ts";
export { drawVariables } from "./variants/draw.ts";
export { figureOf } from "./variants/figures.ts";
export { readAnswer, taskText } from "./variants/in-terminal.ts";
export { writtenQuestions } from "./variants/questions.ts";
export { type Variant, variantOf } from "./variants/variant.ts";
