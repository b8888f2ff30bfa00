export { type Assessment, assessRun } from "./assess.ts";
export { monitor } from "./monitor.ts";
export { DETECTORS } from "./signal.ts";
export { findStuck } from "./stuck.ts";
