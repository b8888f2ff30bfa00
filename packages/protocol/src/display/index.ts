// What the pages and the command line both show, so that they say it alike.
export * from "./answers.ts";
export * from "./approval.ts";
export * from "./diff.ts";
export * from "./due.ts";
export * from "./effects.ts";
export * from "./events.ts";
export * from "./exams.ts";
export * from "./guessing.ts";
export * from "./hand-score.ts";
export * from "./marks.ts";
export * from "./modes.ts";
export * from "./sections.ts";
export * from "./text.ts";
export * from "./widths.ts";
