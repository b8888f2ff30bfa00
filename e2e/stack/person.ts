import { SessionClient } from "./session-client.ts";

interface Account {
  url: string;
  courseId: string;
  id: string;
  login: string;
  password: string;
  token: string;
}

/** Someone who is logged in, and uses the public API alone. */
export class Person {
  readonly account: Account;

  constructor(account: Account) {
    this.account = account;
  }

  /** Sends bytes as they are, and anything else as JSON. */
  request(method: string, path: string, body?: unknown): Promise<Response> {
    const isJson = body !== undefined && !(body instanceof Uint8Array);
    return fetch(`${this.account.url}/api/v1${path}`, {
      method,
      headers: {
        authorization: `Bearer ${this.account.token}`,
        ...(isJson && { "content-type": "application/json" }),
      },
      body: isJson ? JSON.stringify(body) : (body as BodyInit | undefined),
    });
  }

  /** The JSON reply to a request that must succeed. */
  async call(method: string, path: string, body?: unknown) {
    const reply = await this.request(method, path, body);
    const text = await reply.text();
    if (!reply.ok) throw new Error(`${method} ${path} gave ${reply.status}: ${text}`);
    return text ? JSON.parse(text) : undefined;
  }

  /** Starts a session, or returns to the live one, without waiting for its sandbox. */
  async askForSession(choice: object = {}): Promise<SessionClient> {
    const { id } = await this.call("POST", "/sessions", {
      courseId: this.account.courseId,
      ...choice,
    });
    return new SessionClient(this, id);
  }

  async session(choice: object = {}): Promise<SessionClient> {
    const session = await this.askForSession(choice);
    await session.reaches("ready");
    return session;
  }
}
