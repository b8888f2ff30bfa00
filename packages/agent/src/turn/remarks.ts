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

export const CUT_SHORT = "The reply was cut short.";

export const FILTERED = "The model's service declined to answer, or stopped the reply.";

export const LEFT_OUT = {
  "earlier-turns":
    "This conversation has outgrown what the model can read, so it now sees only the latest part.",
  "part-of-request": "Your message is too long for the model, so it was not shown the middle.",
} as const;
