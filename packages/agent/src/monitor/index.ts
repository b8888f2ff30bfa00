export { type Assessment, assessRun } from "./assess.ts";
export { monitor } from "./monitor.ts";
export { DETECTORS, type Detector } from "./signal.ts";
export { findStuck, type Stuck, type TypedCommand } from "./stuck.ts";
