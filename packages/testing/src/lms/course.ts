import { randomUUID } from "node:crypto";
import type { LmsRole } from "./habits.ts";

export interface LmsPerson {
  subject: string;
  name: string;
  email?: string;
  role: LmsRole;
  hasDropped?: boolean;
}

export interface LmsScore {
  userId: string;
  timestamp: string;
  scoreGiven?: number;
  scoreMaximum?: number;
  [field: string]: unknown;
}

/** What Deep Linking made: a link with its column in the gradebook. */
export interface LmsLink {
  id: string;
  title: string;
  url: string;
  custom?: Record<string, string>;
  resourceId?: string;
  /** The last that was accepted for each subject. */
  scores: Map<string, LmsScore>;
}

export class LmsCourse {
  readonly id = randomUUID();
  readonly title: string;
  readonly people: LmsPerson[] = [];
  readonly links: LmsLink[] = [];
  /** The ids of the courses that it was copied from. */
  readonly history: string[] = [];

  constructor(title: string) {
    this.title = title;
  }

  enrol(role: LmsRole, given: Partial<LmsPerson> = {}): LmsPerson {
    const subject = randomUUID();
    const name = `Person ${this.people.length + 1}`;
    const person = { subject, name, email: `${subject}@example.edu`, ...given, role };
    this.people.push(person);
    return person;
  }

  addLink(link: Omit<LmsLink, "id" | "scores">): void {
    this.links.push({ ...link, id: randomUUID(), scores: new Map() });
  }
}
