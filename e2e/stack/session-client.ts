import type { EventData, EventType, SessionEvent, SessionState } from "@shellyard/protocol";
import { onTestFinished, vi } from "vitest";
import type { Person } from "./person.ts";

const POLLING = { timeout: 45_000, interval: 40 };

/** A student's session, as a script would drive it. */
export class SessionClient {
  readonly person: Person;
  readonly id: string;
  readonly path: string;

  constructor(person: Person, id: string) {
    this.person = person;
    this.id = id;
    this.path = `/sessions/${id}`;
  }

  view() {
    return this.person.call("GET", this.path);
  }

  post(action: string, body?: object) {
    return this.person.call("POST", `${this.path}/${action}`, body);
  }

  async reaches(state: SessionState): Promise<void> {
    await vi.waitUntil(async () => (await this.view()).state === state, POLLING);
  }

  async events(): Promise<SessionEvent[]> {
    return (await this.person.call("GET", `${this.path}/events?limit=1000`)).items;
  }

  /** The data of every event of a type so far. */
  async all<Type extends EventType>(type: Type): Promise<EventData<Type>[]> {
    const events = await this.events();
    return events.filter((event) => event.type === type).map(({ data }) => data as EventData<Type>);
  }

  /** Waits for the first event of a type that fits. */
  event<Type extends EventType>(
    type: Type,
    fits: (data: EventData<Type>) => boolean = () => true,
  ): Promise<EventData<Type>> {
    return vi.waitUntil(async () => (await this.all(type)).find(fits), POLLING);
  }

  /** Sends a message, and returns the ways to follow its turn. */
  async say(text: string, fields: object = {}) {
    const { turnId } = await this.post("messages", { text, ...fields });
    const ours = (data: { turnId: string }) => data.turnId === turnId;
    const asked = () => this.event("approval.requested", ours);
    return {
      asked,
      ended: async () => (await this.event("turn.ended", ours)).outcome,
      answer: async (approve: boolean) =>
        this.post(`approvals/${(await asked()).approvalId}`, { approve }),
    };
  }

  write(path: string, content: string | Uint8Array) {
    return this.person.call("PUT", `${this.path}/files/${path}`, Buffer.from(content));
  }

  /** A file's text, or undefined if there is no such file. */
  async read(path: string): Promise<string | undefined> {
    const reply = await this.person.request("GET", `${this.path}/files/${path}`);
    if (reply.status === 404) return undefined;
    if (!reply.ok) throw new Error(`Reading ${path} gave ${reply.status}: ${await reply.text()}`);
    return reply.text();
  }

  /** Attaches to a terminal for the rest of the test, and waits for a prompt. */
  async terminal(prompt = /[$#]/, number?: number) {
    const { url, token } = this.person.account;
    const path = `${this.path}/terminal${number ? `?number=${number}` : ""}`;
    const socket = new WebSocket(`${url.replace("http", "ws")}/api/v1${path}`, {
      headers: { authorization: `Bearer ${token}` },
    });
    socket.binaryType = "arraybuffer";
    onTestFinished(() => socket.close());
    const decoder = new TextDecoder();
    const terminal = {
      socket,
      output: "",
      type: (text: string) => socket.send(Buffer.from(text)),
      shows: (pattern: RegExp) => vi.waitUntil(() => pattern.test(terminal.output), POLLING),
      /** Types a command and waits for its record. */
      run: async (command: string) => {
        const typed = async () =>
          (await this.all("command.finished")).filter((c) => c.command === command);
        const earlier = (await typed()).length;
        terminal.type(`${command}\r`);
        return vi.waitUntil(async () => (await typed())[earlier], POLLING);
      },
    };
    socket.onmessage = ({ data }) => {
      if (typeof data !== "string") terminal.output += decoder.decode(data, { stream: true });
    };
    await terminal.shows(prompt);
    return terminal;
  }
}
