import type { Briefing } from "../grounding/briefing.ts";
import type { Message } from "../model/chat.ts";
import { promptPath } from "../paths.ts";
import { MODE_RULES, requestLines, withReminder } from "../prompts/rules.ts";
import type { PastTurn, Round, Situation } from "../proposer.ts";
import { describeStep } from "./describe-step.ts";
import type { Style } from "./style.ts";
import { clip } from "./tokens.ts";

/** How much of each thing a prompt holds. Sizes are in tokens. */
export interface Plan {
  pastTurns: number;
  examples: boolean;
  rounds: number;
  /** For each result, and each section of the briefing. */
  partSize: number;
  /** For the request, the task and the guidance, each. */
  requestSize: number;
}

const PAST_COMMANDS = 4;
const PAST_OUTPUT_SIZE = 80;
const PAST_MESSAGE_SIZE = 400;
const REMINDER_SIZE = 40;

export function renderPrompt(
  style: Style,
  situation: Situation,
  briefing: Briefing,
  plan: Plan,
): Message[] {
  const { pastTurns, rounds } = situation;
  const reminder = style.coached ? reminderOf(situation, briefing) : undefined;
  const firstRound = rounds.length - plan.rounds;
  return [
    ...style.opening.slice(0, plan.examples ? undefined : 1),
    ...pastTurns
      .slice(pastTurns.length - plan.pastTurns)
      .flatMap((turn, index) => renderPastTurn(style, turn, index)),
    { role: "user", content: renderRequest(style, situation, briefing, plan) },
    ...rounds
      .slice(firstRound)
      .flatMap((round, index) => renderRound(style, round, firstRound + index, plan, reminder)),
  ];
}

function reminderOf({ request }: Situation, { guidance }: Briefing): string {
  return [request, guidance]
    .filter(Boolean)
    .map((text) => clip(text, REMINDER_SIZE))
    .join("\n");
}

/** All that differs between students is here and after, so that the start can be shared. */
function renderRequest(style: Style, situation: Situation, briefing: Briefing, plan: Plan): string {
  const { task, pastTurns, rounds } = situation;
  const section = (label: string, text: string | undefined, size = plan.partSize) =>
    text ? `${label}${clip(text, size)}` : "";
  const isPartial = plan.pastTurns < pastTurns.length || plan.rounds < rounds.length;
  return [
    isPartial ? "(Some of the conversation so far is left out.)" : "",
    section("The student's exercise:\n", task?.instructions, plan.requestSize),
    section("Hints that you may draw on:\n", task?.hints.join("\n")),
    section("Guidance to follow:\n", briefing.guidance, plan.requestSize),
    section("The student's latest commands:\n", briefing.studentCommands),
    `Directory: ${promptPath(briefing.cwd)}`,
    section("Files: ", briefing.files),
    section("From the manual:\n", briefing.manual),
    MODE_RULES[situation.mode],
    situation.opening,
    requestLines(
      clip(situation.request, plan.requestSize),
      briefing.paths,
      style.coached ? briefing.example : undefined,
    ),
    section("Run nothing. Tell the student: ", briefing.toSay),
  ]
    .filter(Boolean)
    .join("\n");
}

function renderPastTurn(style: Style, turn: PastTurn, index: number): Message[] {
  const exchanges = turn.commands.slice(-PAST_COMMANDS).flatMap((past, position) => {
    const command = clip(past.command, PAST_OUTPUT_SIZE);
    const call = { name: "run_command", arguments: { command } };
    const result = describeStep({ ...past, status: "ran" }, PAST_OUTPUT_SIZE);
    return style.exchange([{ id: callId("p", index, position), call, command, result }]);
  });
  return [
    { role: "user", content: requestLines(clip(turn.request, PAST_MESSAGE_SIZE)) },
    ...exchanges,
    style.reply(clip(turn.answer, PAST_MESSAGE_SIZE)),
  ];
}

function renderRound(
  style: Style,
  round: Round,
  index: number,
  plan: Plan,
  reminder?: string,
): Message[] {
  const { proposal, steps, advice } = round;
  if (proposal.kind !== "calls") {
    const said = clip(proposal.text, plan.partSize) || "…";
    const message: Message =
      proposal.kind === "reply" ? style.reply(said) : { role: "assistant", content: said };
    return [message, { role: "user", content: advice.join("\n") }];
  }
  const calls = steps.flatMap((step, position) => {
    const call = proposal.calls[position];
    // Advice rides on the last result, since nothing may come between a call and its answer.
    const after = position === steps.length - 1 ? advice : [];
    const told = describeStep(step, plan.partSize);
    const result = [reminder ? withReminder(told, reminder) : told, ...after].join("\n");
    if (!call) return [];
    // A call may hold a whole file, which the model has no need to read back.
    const command = clip(step.command, plan.partSize * 2);
    const shown =
      command === step.command ? call : { ...call, name: "run_command", arguments: { command } };
    return [{ id: callId("r", index, position), call: shown, command, result }];
  });
  return style.exchange(calls, proposal.text);
}

/** Nine letters and digits, which is all that Mistral's servers accept. */
function callId(kind: string, outer: number, inner: number): string {
  return `${kind}${String(outer * 1000 + inner).padStart(8, "0")}`;
}
