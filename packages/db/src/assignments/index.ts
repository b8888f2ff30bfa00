export { copyAssignments } from "./copy.ts";
export { listMarks, type Mark, type MarkScope } from "./marks.ts";
