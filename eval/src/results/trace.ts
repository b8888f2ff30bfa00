import type { NewEvent } from "@shellyard/protocol";
import type { Result } from "./result.ts";

export interface Trace {
  result: Result;
  events: NewEvent[];
}
