export { type Found, findExercises } from "./bundle.ts";
export { type Curriculum, loadCourse, SHIPPED_COURSE, type Unit } from "./course.ts";
export {
  type FoundEnvironment,
  findAmong,
  findEnvironments,
  parseEnvironment,
} from "./environments/files.ts";
export { importEnvironments } from "./environments/folder.ts";
export { type FindEnvironment, findOwn } from "./environments/lookup.ts";
export { type Exercise, type Parsed, parseExercise } from "./exercise.ts";
export type { Files } from "./files.ts";
export { exportFolder, importFolder } from "./folder.ts";
export { EXERCISE_LIMITS } from "./limits.ts";
export { setsUpAlike } from "./machine-faults.ts";
export { describeMistake, type Mistake } from "./mistake.ts";
export { plainText } from "./plain-text.ts";
export { exerciseJsonSchema } from "./schema.ts";
export { starterFiles } from "./starter.ts";
export { packExercise, unpackExercise } from "./stored.ts";
export { drawVariables, type Variant, variantOf } from "./variant.ts";
export { exportZip, importZip, unzip } from "./zip.ts";
