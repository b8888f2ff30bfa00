export { compareMarks } from "./comparing.ts";
export * from "./contexts.ts";
export { enrolFromLms, followRoster } from "./enrolment.ts";
export { publicKeys, rotateKey, signingKey } from "./keys.ts";
export * from "./launches.ts";
export * from "./links.ts";
export * from "./outbox.ts";
export { areMarksPaused, resumeMarks } from "./pause.ts";
export * from "./platforms.ts";
