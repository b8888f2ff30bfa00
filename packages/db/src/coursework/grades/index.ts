export {
  type GradedStudent,
  readGradebook,
  readOwnGrades,
  readWholeGradebook,
} from "./gradebook.ts";
export { listGrades, listReleasedGrades } from "./grades.ts";
export { listMarks } from "./marks.ts";
