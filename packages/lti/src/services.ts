import { type CourseRole, LIMITS } from "@shellyard/protocol";
import LinkHeader from "http-link-header";
import { z } from "zod";
import { AccessTokens } from "./access-tokens.ts";
import { type Answer, type Call, call, parse } from "./http.ts";
import { anAddress, anAssignmentId, anId } from "./message.ts";
import { SCOPE } from "./names.ts";
import { type Person, personFields, personOf } from "./people.ts";
import { type Platform, PlatformError, requireOwnUrl } from "./platform.ts";
import { courseRoleOf } from "./roles.ts";
import { type Score, scoreBody, scoresUrl } from "./score.ts";
import type { SigningKey } from "./signing.ts";

export interface Roster {
  /** The role is null for someone who has dropped, or who only observes. */
  members: (Person & { role: CourseRole | null })[];
  hadEmptyPage: boolean;
}

export interface LineItem {
  url: string;
  /** The one that it was made for, if the lab had it made. */
  assignmentId?: string;
}

const rosterPage = z
  .object({
    members: z.array(
      z.object({
        ...personFields,
        user_id: anId,
        roles: z.array(z.string()),
        status: z.string().nullish(),
      }),
    ),
  })
  .transform(({ members }) =>
    members.map((member) => {
      const isActive = (member.status ?? "active").toLowerCase() === "active";
      const role = isActive ? courseRoleOf(member.roles) : null;
      return { ...personOf(member.user_id, member), role };
    }),
  );

const lineItemPage = z.array(
  z
    .object({ id: anAddress, resourceId: anAssignmentId })
    .transform(({ id, resourceId }) => ({ url: id, assignmentId: resourceId })),
);

interface Listing<Item> {
  what: string;
  scope: string;
  mediaType: string;
  page: z.ZodType<Item[]>;
}

/** Calls the services of LTI Advantage. What goes wrong at the LMS is a `PlatformError`. */
export class LmsServices {
  readonly #tokens: AccessTokens;
  readonly #signal: AbortSignal | undefined;

  constructor(signingKey: () => Promise<SigningKey>, signal?: AbortSignal) {
    this.#tokens = new AccessTokens(signingKey);
    this.#signal = signal;
  }

  /** All of it, or an error: never a part. */
  async readRoster(platform: Platform, url: string): Promise<Roster> {
    const pages = await this.#readPages(platform, url, {
      what: "a roster",
      scope: SCOPE.roster,
      mediaType: "application/vnd.ims.lti-nrps.v2.membershipcontainer+json",
      page: rosterPage,
    });
    return { members: pages.flat(), hadEmptyPage: pages.some((page) => page.length === 0) };
  }

  async readLineItems(platform: Platform, url: string): Promise<LineItem[]> {
    const pages = await this.#readPages(platform, url, {
      what: "a list of line items",
      scope: SCOPE.lineItems,
      mediaType: "application/vnd.ims.lis.v2.lineitemcontainer+json",
      page: lineItemPage,
    });
    return pages.flat();
  }

  async sendScore(platform: Platform, lineItemUrl: string, score: Score): Promise<void> {
    await this.#call(platform, SCOPE.score, scoresUrl(requireOwnUrl(platform, lineItemUrl)), {
      method: "POST",
      headers: { "Content-Type": "application/vnd.ims.lis.v1.score+json", Accept: "*/*" },
      body: JSON.stringify(scoreBody(score)),
    });
  }

  async #readPages<Item>(platform: Platform, first: string, of: Listing<Item>): Promise<Item[][]> {
    const pages: Item[][] = [];
    let items = 0;
    for (let next: string | undefined = first; next !== undefined; ) {
      const url = requireOwnUrl(platform, next);
      const answer = await this.#call(platform, of.scope, url, {
        headers: { Accept: of.mediaType },
      });
      const page = parse(answer, of.page, of.what);
      pages.push(page);
      items += page.length;
      next = nextPage(answer, url);
      if (items > LIMITS.lmsListItems || (next && pages.length === LIMITS.lmsListPages)) {
        throw new PlatformError(`The LMS sent ${of.what} that is too long, or never ends.`);
      }
    }
    return pages;
  }

  async #call(platform: Platform, scope: string, url: URL, request: Call): Promise<Answer> {
    const signal = this.#signal;
    const send = async (): Promise<Answer> => {
      const Authorization = `Bearer ${await this.#tokens.get(platform, scope, signal)}`;
      return call(url, { ...request, headers: { ...request.headers, Authorization }, signal });
    };
    return send().catch((error: unknown) => {
      // An LMS may end a token before its time.
      if (!(error instanceof PlatformError) || error.status !== 401) throw error;
      this.#tokens.forget(platform, scope);
      return send();
    });
  }
}

function nextPage({ headers }: Answer, base: URL): string | undefined {
  try {
    const [next] = LinkHeader.parse(headers.get("Link") ?? "").rel("next");
    return next && new URL(next.uri, base).href;
  } catch {
    throw new PlatformError("The LMS's link to the next page of a list cannot be read.");
  }
}
