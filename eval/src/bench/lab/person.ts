import type { SessionView } from "@shellyard/protocol";
import { Session } from "./session.ts";

export interface Account {
  url: string;
  courseId: string;
  token: string;
  /** Called with a connection's errors, which no caller is waiting for. */
  onError(error: unknown): void;
}

/** What a student opens. With no assignment, it is free practice. */
export interface Choice {
  assignmentId?: string;
  accessCode?: string;
}

/** Someone who is logged in, and uses the public API alone. */
export class Person {
  readonly account: Account;
  readonly headers: { authorization: string };

  constructor(account: Account) {
    this.account = account;
    this.headers = { authorization: `Bearer ${account.token}` };
  }

  address(path: string): string {
    return `${this.account.url}/api/v1${path}`;
  }

  async call<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    const reply = await fetch(this.address(path), {
      method,
      headers: { ...this.headers, ...(body && { "content-type": "application/json" }) },
      body: body && JSON.stringify(body),
    });
    if (!reply.ok) throw new Error(`${method} ${path} gave ${reply.status}: ${await reply.text()}`);
    return reply.json();
  }

  /** Starts a session and opens its terminal and its events, as the lab page does. */
  async arrive(choice: Choice = {}): Promise<Session> {
    const { courseId } = this.account;
    const view = await this.call<SessionView>("POST", "/sessions", { courseId, ...choice });
    return new Session(this, view);
  }

  /** A session whose shell has run a command, by ssh if a host is named. */
  async sitDown(host?: string): Promise<Session> {
    const session = await this.arrive();
    await session.terminal.works(host);
    return session;
  }
}
