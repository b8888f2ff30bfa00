export * from "./course-clock.ts";
export * from "./hand-mark.ts";
export * from "./late-rule.ts";
export * from "./sitting.ts";
export * from "./total.ts";
export * from "./wrong-codes.ts";
