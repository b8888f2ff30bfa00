export * from "./alike-scripts.ts";
export * from "./course-clock.ts";
export * from "./foreign-values.ts";
export * from "./hand-mark.ts";
export * from "./late-rule.ts";
export { scriptsWithin } from "./shell-tokens.ts";
export * from "./sitting.ts";
export * from "./total.ts";
export * from "./wrong-codes.ts";
