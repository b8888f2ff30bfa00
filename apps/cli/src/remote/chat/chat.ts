import { setTimeout as sleep } from "node:timers/promises";
import type { SessionView, TurnOutcome } from "@shellyard/protocol";
import { reportError } from "../../host/report-error.ts";
import { type Lab, read } from "../api/client.ts";
import { openSession } from "../api/course.ts";
import type { Input } from "../terminal/input.ts";
import { Keyboard } from "../terminal/keyboard.ts";
import { paint, remark } from "../terminal/output.ts";
import { PipedInput } from "../terminal/piped-input.ts";
import { exitBy } from "../terminal/raw-mode.ts";
import type { ChatFlags } from "./command.ts";
import { type Ask, Conversation } from "./conversation.ts";
import { recall } from "./recall.ts";
import {
  allowedMode,
  type ChatContext,
  readSlashCommand,
  SLASH_COMMANDS,
} from "./slash-commands.ts";
import { jsonTranscript, TextTranscript, type Transcript } from "./transcript.ts";
import { commandLines, previewLines } from "./wording.ts";

const EXIT = { answered: 0, unanswered: 1, interrupted: 130 };
/** Under npm one Ctrl-C arrives twice, and must not count as a second one. */
const ECHO_MS = 300;
/** How long a second Ctrl-C waits for the first one's cancellation to reach the lab. */
const CANCEL_WAIT_MS = 1_000;

const leave = (): never => exitBy("SIGINT");

/** Talks to the tutor: one message, the lines of a pipe, or a person. Returns the exit code. */
export async function chat(message: string | undefined, flags: ChatFlags): Promise<number> {
  const { lab, session, title } = await openSession(flags);
  const mode = flags.mode ? allowedMode(flags.mode, session.tutorMode) : "do";
  using talk = new Chat(lab, session, await recall(lab, session), { ...flags, mode });
  if (message !== undefined) return await talk.runScript([message]);
  if (!process.stdin.isTTY) return await talk.runScript(talk.lines());
  remark(`${title}. /help lists the commands, and Ctrl-D leaves.`);
  await talk.converse();
  return EXIT.answered;
}

class Chat implements Disposable {
  readonly #input: Input;
  readonly #transcript: Transcript;
  readonly #conversation: Conversation;
  readonly #context: ChatContext;
  /** Whether the transcript is redirected, so that the user cannot see it. */
  readonly #unseen: boolean;
  /** What Ctrl-C does just now. */
  #onInterrupt: () => void = leave;
  #interruptedAt = -Infinity;

  constructor(
    lab: Lab,
    session: SessionView,
    { messages, after }: Awaited<ReturnType<typeof recall>>,
    { json, mode }: ChatFlags & Pick<ChatContext, "mode">,
  ) {
    const { stdin, stdout, stderr } = process;
    const words = SLASH_COMMANDS.map(({ name }) => `/${name}`);
    const input = stdin.isTTY
      ? new Keyboard({ history: messages, words, onInterrupt: () => this.#onInterrupt() })
      : new PipedInput(stdin, json ? stderr : stdout);
    this.#input = input;
    this.#unseen = stdin.isTTY && (json === true || !stdout.isTTY);
    this.#transcript = json ? jsonTranscript : new TextTranscript(stdout, input, session.state);
    this.#conversation = new Conversation(lab, { id: session.id, after }, (news) =>
      this.#transcript.show(news),
    );
    const { routes, param } = this.#conversation;
    const confirm = async (question: string) =>
      (await this.#prompt((signal) => input.confirm(paint(question), signal))) === true;
    const catchUp = () => this.#conversation.catchUp();
    const { courseId } = session;
    this.#context = { lab, routes, param, catchUp, courseId, mode, leaving: false, confirm };
    process.on("SIGINT", this.#onSignal);
  }

  /** The interactive loop. It carries on after a failure, since a person can try again. */
  async converse(): Promise<void> {
    await this.#conversation.catchUp();
    for (const turnId of this.#conversation.openTurns) await this.#followTurn(async () => turnId);
    for await (const line of this.lines()) {
      await this.#handleLine(line, true).catch((error: unknown) => {
        this.#conversation.over.throwIfAborted();
        this.#transcript.settle();
        reportError(error);
      });
    }
  }

  /** Stops at the first line that fails, since those after it may count on it. */
  async runScript(lines: Iterable<string> | AsyncIterable<string>): Promise<number> {
    await this.#conversation.catchUp();
    if (this.#conversation.openTurns.length > 0) {
      this.#transcript.settle();
      remark(
        "An earlier message comes first. `shellyard chat` in a terminal can answer or stop it.",
      );
    }
    for await (const line of lines) {
      const outcome = await this.#handleLine(line, false);
      if (this.#interruptedAt > 0) return EXIT.interrupted;
      if (outcome && outcome !== "answered") return EXIT.unanswered;
    }
    return EXIT.answered;
  }

  /** The lines that are not blank, until the input ends or the user leaves. */
  async *lines(): AsyncGenerator<string> {
    while (!this.#context.leaving) {
      const line = await this.#prompt((signal) => this.#input.line("> ", signal));
      if (line === null) remark("Ctrl-D leaves.");
      else if (line === undefined) return;
      else if (line.trim()) yield line;
    }
  }

  [Symbol.dispose](): void {
    process.off("SIGINT", this.#onSignal);
    this.#conversation[Symbol.dispose]();
    this.#transcript.settle();
    this.#input[Symbol.dispose]();
  }

  /** Asks for something between turns. Null if Ctrl-C dropped what was being typed. */
  async #prompt<Answer>(ask: (signal: AbortSignal) => Promise<Answer>): Promise<Answer | null> {
    const { over } = this.#conversation;
    const dropped = new AbortController();
    this.#transcript.settle();
    if (process.stdin.isTTY) this.#onInterrupt = () => dropped.abort();
    const answer = await ask(AbortSignal.any([dropped.signal, over]));
    this.#onInterrupt = leave;
    over.throwIfAborted();
    return dropped.signal.aborted ? null : answer;
  }

  async #handleLine(line: string, typed: boolean): Promise<TurnOutcome | undefined> {
    const { routes, param, mode } = this.#context;
    const [command, argument = ""] = readSlashCommand(line) ?? [];
    if (command) {
      const reply = await command.run(this.#context, argument);
      if (reply) this.#transcript.reply(command.name, reply.data, reply.text);
      else if (!this.#context.leaving) await this.#conversation.catchUp();
      return undefined;
    }
    const json = { text: line.trim(), mode };
    this.#transcript.sending(json.text, typed && !this.#unseen);
    return this.#followTurn(
      async () => (await read(routes.messages.$post({ param, json }))).turnId,
    );
  }

  /** While a turn runs, Ctrl-C cancels it, and a second one leaves without waiting. */
  async #followTurn(begin: () => Promise<string>): Promise<TurnOutcome> {
    const begun = begin();
    this.#onInterrupt = () => {
      this.#interruptedAt = performance.now();
      // Wait until the lab has the message, or there would be no turn to cancel.
      const told = begun.then(
        () => this.#conversation.cancel(),
        () => {},
      );
      this.#onInterrupt = () => void Promise.race([told, sleep(CANCEL_WAIT_MS)]).then(leave);
    };
    try {
      return await this.#conversation.followTurn(await begun, this.#ask);
    } finally {
      this.#onInterrupt = leave;
    }
  }

  readonly #ask: Ask = ({ command, preview }, signal) => {
    if (this.#unseen) {
      process.stderr.write(`${[...commandLines(command), ...previewLines(preview)].join("\n")}\n`);
    }
    this.#transcript.settle();
    return this.#input.confirm("Run it?", signal);
  };

  readonly #onSignal = (): void => {
    if (performance.now() - this.#interruptedAt > ECHO_MS) this.#onInterrupt();
  };
}
