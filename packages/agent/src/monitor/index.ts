export { type Assessment, assessRun } from "./assess.ts";
export { DETECTORS } from "./detectors/signal.ts";
export { monitor } from "./monitor.ts";
export { findStuck } from "./stuck.ts";
