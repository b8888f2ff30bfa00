export const ANSWER_CAUGHT =
  "That gives the answer away, so it was not shown. Give a hint that does not hold the answer.";

export const ANSWER_WITHHELD =
  "What I was about to say held the answer, and finding it is your part. Which command could show you the thing that the task asks about?";

export const OUT_OF_STEPS =
  "I have used all my steps for one request without finishing. What I ran is above. Ask me to go on, or try a smaller piece of the job.";

export const STOPPED_MIDWAY =
  "I had to stop part of the way through. What I did so far is above: check it, then ask me for the rest.";

export const OUTSIDE_WORKSPACE =
  "The tutor cannot work in your terminal's directory, so it is working from the top of your workspace.";

export const NO_MODEL = {
  "not-set-up": "No model is set up.",
  "quota-spent": "You have used today's messages to the model.",
} as const;

export const BUILTIN_ANSWERS = "The built-in tutor is answering instead.";

/** How a small model's reply is made to begin, since it would leave out why nothing happened. */
export const DECLINED = "That was not approved, so I did not run it.";
export const NOT_ALLOWED = "That is not allowed here";
