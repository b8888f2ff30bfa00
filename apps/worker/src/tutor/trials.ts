import { type Trial, type TrialRequest, tryOnCopy } from "@shellyard/sandbox";
import pLimit from "p-limit";
import type { SessionContext } from "../session-context/session-context.ts";

/**
 * The longest that a trial may delay the question to the student, including its time in the queue.
 */
const TIMEOUT_MS = 15_000;

/** Each trial takes a container. */
const trying = pLimit(4);

/**
 * What a command does to a copy of the student's files. If the trial fails, the student is asked
 * without a preview.
 */
export function tryCommand(
  { services, sandbox }: SessionContext,
  request: TrialRequest,
  cancelled: AbortSignal,
): Promise<Trial | undefined> {
  const signal = AbortSignal.any([cancelled, AbortSignal.timeout(TIMEOUT_MS)]);
  const { promise, resolve } = Promise.withResolvers<Trial | undefined>();
  signal.addEventListener("abort", () => resolve(undefined));
  trying(() =>
    signal.aborted ? undefined : tryOnCopy(services.host, sandbox, { ...request, signal }),
  ).then(resolve, (error: unknown) => {
    services.report(error);
    resolve(undefined);
  });
  return promise;
}
