import type { LaunchAnswer, LaunchStep } from "@shellyard/protocol";

/** The props of one step of an LMS launch. `onAnswer` with no argument reloads the step. */
export type StepProps<Name extends LaunchStep["step"]> = Extract<LaunchStep, { step: Name }> & {
  onAnswer(answer?: LaunchAnswer): Promise<void>;
};
