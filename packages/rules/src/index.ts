export * from "./course-clock.ts";
export * from "./late-rule.ts";
export * from "./total.ts";
