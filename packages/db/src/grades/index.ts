export { changeGrade, recordGradeExport } from "./changes.ts";
export {
  type GradedStudent,
  readGradebook,
  readOwnGrades,
  readWholeGradebook,
} from "./gradebook.ts";
export { listGrades, listReleasedGrades } from "./grades.ts";
