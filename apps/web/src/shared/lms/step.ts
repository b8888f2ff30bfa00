import type { LaunchAnswer, LaunchStep } from "@shellyard/protocol";

/** A question of a launch. With no answer, `onAnswer` has it asked afresh. */
export type StepProps<Name extends LaunchStep["step"]> = Extract<LaunchStep, { step: Name }> & {
  onAnswer(answer?: LaunchAnswer): Promise<void>;
};
