export { type Found, findExercises, importMeter, missingSteps } from "./bundle.ts";
export { type Curriculum, loadCourse, SHIPPED_COURSE, type Unit } from "./course.ts";
export { readCourseFolder } from "./course-file/folder.ts";
export { type CourseFile, type Placed, parseCourseFile } from "./course-file/parse.ts";
export { rewriteYaml } from "./course-file/rewrite.ts";
export type { AssignmentEntry, CourseFileSettings } from "./course-file/schema.ts";
export { drawVariables } from "./draw.ts";
export {
  type FoundEnvironment,
  findAmong,
  findEnvironments,
  mayDefineEnvironments,
  parseEnvironment,
} from "./environments/files.ts";
export { importEnvironments } from "./environments/folder.ts";
export { type FindEnvironment, findOwn } from "./environments/lookup.ts";
export { type Exercise, type Parsed, parseExercise } from "./exercise.ts";
export { figureOf } from "./figures.ts";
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
} from "./files.ts";
export { exportFolder, importFolder, refuseIrregular } from "./folder.ts";
export { readAnswer, taskText } from "./in-terminal.ts";
export { EXERCISE_LIMITS } from "./limits.ts";
export { setsUpAlike } from "./machine-faults.ts";
export { describeMistake, type Mistake } from "./mistake.ts";
export { excerptAt } from "./page/excerpt.ts";
export { parsePage } from "./page/parse.ts";
export { plainText } from "./plain-text.ts";
export { writtenQuestions } from "./questions.ts";
export { isLesson } from "./references.ts";
export { exerciseJsonSchema } from "./schema.ts";
export { starterFiles } from "./starter.ts";
export { earlierTasksOf, missingStep } from "./steps.ts";
export { packExercise, unpackExercise } from "./stored.ts";
export { type Variant, variantOf } from "./variant.ts";
export { exportZip, importZip, unzip } from "./zip.ts";
