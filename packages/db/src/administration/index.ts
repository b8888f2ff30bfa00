export { copyCourse, createCourseAs, setArchived } from "./course-lifecycle.ts";
export { type DemoAccounts, retireDemo, seedDemo } from "./demo.ts";
export * from "./saved-model.ts";
