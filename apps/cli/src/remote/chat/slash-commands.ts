import { MODES, modesWithin, plural, type TutorMode, type UndoRequest } from "@shellyard/protocol";
import { failedWith, type Lab, read } from "../api/client.ts";
import { paint } from "../terminal/output.ts";
import { drawTable } from "../terminal/table.ts";
import type { Conversation } from "./conversation.ts";
import { HISTORY_COLUMNS, readHistory } from "./history.ts";

const HISTORY_LINES = 20;
const KEYS = `Up and Down recall messages. Ctrl-C stops the tutor. Ctrl-D leaves.
To send a message that begins with a slash, put a space before it.`;

/** What a slash command can use and change. */
export interface ChatContext extends Pick<Conversation, "routes" | "param" | "catchUp"> {
  lab: Lab;
  courseId: string;
  mode: TutorMode;
  leaving: boolean;
  confirm(question: string): Promise<boolean>;
}

/** A result as JSON and as text. A command whose result arrives as an event has none. */
type Reply = { data: unknown; text: string } | undefined;

interface SlashCommand {
  name: string;
  takes?: string;
  summary: string;
  run(context: ChatContext, argument: string): Promise<Reply>;
}

export const SLASH_COMMANDS: SlashCommand[] = [
  {
    name: "undo",
    summary: "take back the tutor's last change",
    run: (context) => reverse(context, "undo"),
  },
  { name: "redo", summary: "take back the last undo", run: (context) => reverse(context, "redo") },
  { name: "history", takes: "[TEXT]", summary: "list the latest commands", run: history },
  { name: "mode", takes: "[do|show|hints]", summary: "how much the tutor does", run: mode },
  { name: "explain", takes: "COMMAND", summary: "explain it without running it", run: explain },
  { name: "task", summary: "show the exercise's instructions", run: task },
  { name: "hint", summary: "show its next hint", run: hint },
  { name: "check", takes: "[ANSWER]", summary: "mark your work", run: check },
  {
    name: "reset",
    takes: "[machines]",
    summary: "get a fresh sandbox, keeping the workspace but not /tmp",
    run: reset,
  },
  { name: "help", summary: "show this list", run: help },
  { name: "quit", summary: "leave", run: quit },
];

/** The command on a line, if it has one. A path such as /etc/passwd begins a message. */
export function readSlashCommand(line: string): [SlashCommand, argument: string] | undefined {
  const [, name, argument = ""] = /^\/([a-z]+)(?:\s+(.*))?$/s.exec(line.trimEnd()) ?? [];
  if (!name) return undefined;
  const command = SLASH_COMMANDS.find((each) => each.name === (name === "exit" ? "quit" : name));
  if (!command)
    throw new Error(`There is no /${name}. See /help, or put a space before a message.`);
  if (argument && !command.takes) throw new Error(`/${name} takes nothing after it.`);
  return [command, argument];
}

const REVERSALS = { undo: ["Undo", "undone"], redo: ["Redo", "redone"] };

async function reverse(context: ChatContext, direction: keyof typeof REVERSALS): Promise<Reply> {
  const { routes, param, confirm } = context;
  const [verb, done] = REVERSALS[direction];
  const send = (json: UndoRequest) => routes[direction].$post({ param, json });
  try {
    await send({});
  } catch (error) {
    if (!failedWith(error, "undo_conflict")) throw error;
    if (await confirm(`${error.message} ${verb} anyway?`)) await send({ force: true });
    else if (await confirm(`${verb} the rest, and leave these?`)) await send({ keepMine: true });
    else throw new Error(`Nothing was ${done}.`);
  }
  return undefined;
}

async function history({ lab, courseId }: ChatContext, q: string): Promise<Reply> {
  const items = await readHistory(lab, { courseId, q }, HISTORY_LINES);
  const text = items.length > 0 ? drawTable(items, HISTORY_COLUMNS) : "No commands.";
  return { data: { items }, text };
}

async function mode(context: ChatContext, wanted: string): Promise<Reply> {
  const { tutorMode: limit } = await read(context.routes.$get({ param: context.param }));
  if (wanted) context.mode = allowedMode(wanted, limit);
  else if (!modesWithin(limit).includes(context.mode)) context.mode = limit;
  const lines = MODES.filter(({ value }) => modesWithin(limit).includes(value)).map(
    ({ value, summary }) => `${value === context.mode ? "*" : " "} ${value.padEnd(7)}${summary}`,
  );
  return { data: { mode: context.mode }, text: lines.join("\n") };
}

export function allowedMode(wanted: string, limit: TutorMode): TutorMode {
  const allowed = modesWithin(limit);
  const found = allowed.find((each) => each === wanted);
  if (found) return found;
  const choice = new Intl.ListFormat("en", { type: "disjunction" }).format(allowed);
  throw new Error(`Here the mode can be ${choice}.`);
}

async function explain({ routes, param }: ChatContext, command: string): Promise<Reply> {
  if (!command) throw new Error("Give the command too, as in: /explain ls -la");
  const data = await read(routes.explain.$post({ param, json: { command } }));
  return { data, text: paint(data.text) };
}

async function task({ routes, param }: ChatContext): Promise<Reply> {
  const data = await read(routes.exercise.$get({ param }));
  const aside = "Here, /check [ANSWER] and /hint do what `lab` does in the shell.";
  const parts = [paint(data.title, "bold"), paint(data.instructions.trim()), paint(aside, "dim")];
  return { data, text: parts.join("\n\n") };
}

async function hint({ routes, param }: ChatContext): Promise<Reply> {
  const { hints, hintsLeft } = await read(routes.hints.$post({ param }));
  const lines = hints.map((text, at) => paint(`Hint ${at + 1}: ${text}`));
  lines.push(paint(`${plural(hintsLeft, "hint")} left.`, "dim"));
  return { data: { hints, hintsLeft }, text: lines.join("\n") };
}

async function check({ routes, param }: ChatContext, answer: string): Promise<Reply> {
  await routes.check.$post({ param, json: { answer: answer || undefined } });
  return undefined;
}

async function reset({ routes, param, catchUp }: ChatContext, what: string): Promise<Reply> {
  if (what && what !== "machines") {
    throw new Error(
      "Use /reset, or /reset machines to discard all your work outside the workspace.",
    );
  }
  const data = await read(routes.reset.$post({ param, json: { keepMachines: !what } }));
  // The log says what is kept, and names the files that are not.
  await catchUp();
  return { data, text: "You have a fresh sandbox." };
}

async function help(): Promise<Reply> {
  const lines = SLASH_COMMANDS.map(
    ({ name, takes = "", summary }) => `/${name} ${takes}`.padEnd(24) + summary,
  );
  return { data: { commands: SLASH_COMMANDS }, text: `${lines.join("\n")}\n\n${KEYS}` };
}

async function quit(context: ChatContext): Promise<Reply> {
  context.leaving = true;
  return undefined;
}
