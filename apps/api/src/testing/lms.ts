import { createAssignment } from "@shellyard/db";
import type { LaunchAnswer, LaunchStep, LtiPlatform, LtiTool } from "@shellyard/protocol";
import type { LmsCourse, LmsLink, LmsPerson } from "@shellyard/testing/lms/course";
import { HABITS, type Habits } from "@shellyard/testing/lms/habits";
import type { Click } from "@shellyard/testing/lms/messages";
import { StandInLms } from "@shellyard/testing/lms/stand-in";
import { adoptShipped } from "../shared/coursework/library.ts";
import type { Reply } from "./client.ts";
import type { Person, TestLab } from "./lab.ts";

export const LMS_SETTINGS = { SHELLYARD_SECRET: "a key for tests, which protects nothing" };

interface Form {
  method: string;
  action: string;
  fields: URLSearchParams;
}

/** Follows a launch as a browser does, with its cookies, but runs no page. */
export class LmsVisitor {
  launchId = "";
  readonly #lab: TestLab;
  readonly #cookies = new Map<string, string>();

  constructor(lab: TestLab) {
    this.#lab = lab;
  }

  /** Goes as far as the form with which the LMS sends its token to the lab. */
  async authorize(lms: StandInLms, click: Click): Promise<Form> {
    const login = await this.submit(await formIn(await fetch(lms.pageFor(click))));
    return formIn(await fetch(String(login.headers.get("Location"))));
  }

  async submit({ method, action, fields }: Form, headers = {}): Promise<Response> {
    const [url, body] = method === "GET" ? [`${action}?${fields}`, undefined] : [action, fields];
    const sent = { Origin: "https://lms.example.edu", Accept: "text/html", ...headers };
    const reply = await fetch(url, { method, body, headers: sent, redirect: "manual" });
    this.#keep(reply.headers);
    this.launchId = reply.headers.get("Location")?.split("launch#")[1] ?? this.launchId;
    return reply;
  }

  /** A whole launch, up to its first question or its end. */
  async open(lms: StandInLms, click: Click): Promise<Reply<LaunchStep>> {
    const reply = await this.submit(await this.authorize(lms, click));
    if (reply.status !== 303) throw new Error(`The launch was refused: ${await reply.text()}`);
    return this.answer();
  }

  answer(answer?: LaunchAnswer): Promise<Reply<LaunchStep>> {
    return this.send("POST", "/lti/launch", { launchId: this.launchId, answer });
  }

  /** Picks assignments, and takes the lab's answer to the LMS. */
  async pick(...assignmentIds: string[]): Promise<void> {
    const { body } = await this.answer({ kind: "pick", assignmentIds });
    if (body.step !== "return") throw new Error(`Nothing was picked: ${JSON.stringify(body)}`);
    const fields = new URLSearchParams({ JWT: body.jwt });
    const reply = await fetch(body.url, { method: "POST", body: fields });
    if (!reply.ok) throw new Error(`The LMS refused the links: ${await reply.text()}`);
  }

  async send<Body>(method: string, path: string, body?: unknown): Promise<Reply<Body>> {
    const headers = { Origin: this.#lab.url, Cookie: [...this.#cookies.values()].join("; ") };
    const reply = await this.#lab.nobody.send<Body>(method, path, body, headers);
    this.#keep(reply.headers);
    return reply;
  }

  async me<Me>(): Promise<Me> {
    return (await this.send<Me>("GET", "/me")).body;
  }

  #keep(headers: Headers): void {
    for (const line of headers.getSetCookie()) {
      this.#cookies.set(String(line.split("=")[0]), String(line.split(";")[0]));
    }
  }
}

async function formIn(reply: Response): Promise<Form> {
  const page = await reply.text();
  const plain = (text = ""): string => text.replaceAll("&#38;", "&");
  const [, method, action] = page.match(/<form method="(\w+)" action="([^"]*)"/) ?? [];
  if (!method) throw new Error(`The LMS answered ${reply.status}: ${page}`);
  const inputs = [...page.matchAll(/name="(\w+)" value="([^"]*)"/g)];
  const fields = new URLSearchParams(inputs.map(([, name, value]) => [plain(name), plain(value)]));
  return { method, action: plain(action), fields };
}

/** A stand-in LMS, registered by hand. The caller closes it. */
export async function addLms(
  administrator: Person,
  habits: Habits = HABITS.Canvas,
): Promise<StandInLms & { path: string }> {
  const lms = await StandInLms.start(habits);
  const given = { name: habits.product, sites: [lms.url] };
  const { id } = (await administrator.post<LtiPlatform>("/lti/platforms", given)).body;
  const path = `/lti/platforms/${id}`;
  await administrator.send("PATCH", path, { registration: lms.registration });
  lms.tool = (await administrator.get<LtiTool>("/lti/tool")).body;
  return Object.assign(lms, { path });
}

export interface LinkedClass {
  course: LmsCourse;
  teacher: LmsPerson;
  /** The instructor's browser, logged in. */
  staff: LmsVisitor;
  courseId: string;
  assignmentId: string;
  link?: LmsLink;
}

/** A course that its instructor has made from the LMS, with a link there to its one assignment. */
export async function addLinkedClass(lab: TestLab, lms: StandInLms): Promise<LinkedClass> {
  const course = lms.addCourse();
  const teacher = course.enrol("instructor");
  const staff = new LmsVisitor(lab);
  await staff.open(lms, { course, person: teacher });
  await staff.answer({ kind: "new-course" });
  const courseId = String((await staff.me<{ courses: { id: string }[] }>()).courses[0]?.id);
  const exercises = ["where-am-i"];
  await adoptShipped(lab.db, courseId, exercises);
  const by = { courseId, actorId: null };
  const assignmentId = await createAssignment(lab.db, by, { title: "Week 1", exercises });
  await staff.open(lms, { course, person: teacher, picks: true });
  await staff.pick(assignmentId);
  return { course, teacher, staff, courseId, assignmentId, link: course.links[0] };
}
