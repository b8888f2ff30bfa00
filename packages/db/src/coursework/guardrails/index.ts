export { changeAssignmentGuardrails, readAssignmentGuardrails } from "./assignment.ts";
export { changeCourseGuardrails, readCourseGuardrails } from "./course.ts";
export { changeOwnGuardrails, listInheritedGuardrails, readOwnGuardrails } from "./own.ts";
export { sessionRules } from "./session-rules.ts";
