import { connectEngine } from "@shellyard/sandbox";

/** Why the Docker engine at this address cannot be used, or undefined if it can. */
export function engineFault(host: string): Promise<Error | undefined> {
  return connectEngine(host).then(
    () => undefined,
    (error: Error) => error,
  );
}
