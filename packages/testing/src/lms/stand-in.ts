import { generateKeyPairSync, randomUUID } from "node:crypto";
import type { AddressInfo } from "node:net";
import { type ServerType, serve } from "@hono/node-server";
import type { LtiRegistration } from "@shellyard/protocol";
import { type Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { createRemoteJWKSet, type JWTPayload, jwtVerify, SignJWT } from "jose";
import { LmsCourse, type LmsScore } from "./course.ts";
import type { Habits } from "./habits.ts";
import {
  type Click,
  formPage,
  launchClaims,
  lineItemUrl,
  type RegistrationRequest,
  rosterOf,
  SPEC,
  type Tool,
  targetOf,
} from "./messages.ts";

const REGISTRATION_TOKEN = "registration-token";

const newKey = () => ({
  kid: randomUUID(),
  ...generateKeyPairSync("rsa", { modulusLength: 2048 }),
});

function need(condition: unknown, status: number, message: string): asserts condition {
  if (!condition) throw new HTTPException(status as 400, { message });
}

/** An LMS on loopback, as strict as the real ones. To a browser, it is another site than the lab. */
export class StandInLms {
  url = "";
  readonly habits: Habits;
  readonly clientId = randomUUID();
  readonly deploymentId = "1:deployment";
  /** Set by Dynamic Registration, or by a test that registers by hand. */
  tool: Tool = { loginUrl: "", launchUrl: "", deepLinkingUrl: "", keySetUrl: "" };
  pageSize = 50;
  /** The scopes that its administrator has not granted. */
  denied: string[] = [];
  /** Sees each request first. It can answer in the LMS's place, before or after `proceed`. */
  intercept?: (url: URL, proceed: () => Promise<void>) => Promise<Response | undefined>;
  #key = newKey();
  #server: ServerType | undefined;
  readonly #courses = new Map<string, LmsCourse>();
  readonly #clicks = new Map<string, Click>();
  readonly #scopes = new Map<string, string>();

  private constructor(habits: Habits) {
    this.habits = habits;
  }

  static async start(habits: Habits): Promise<StandInLms> {
    const lms = new StandInLms(habits);
    const options = { hostname: "127.0.0.1", port: 0, overrideGlobalObjects: false };
    const { port } = await new Promise<AddressInfo>((resolve) => {
      lms.#server = serve({ ...options, fetch: lms.#routes().fetch }, resolve);
    });
    lms.url = `http://localhost:${port}`;
    return lms;
  }

  /** What its administrator would copy into the lab by hand. */
  get registration(): LtiRegistration {
    return {
      issuer: this.habits.issuer ?? this.url,
      clientId: this.clientId,
      deploymentIds: [this.deploymentId],
      authorizationUrl: `${this.url}/authorize`,
      tokenUrl: `${this.url}/token`,
      keySetUrl: `${this.url}/keys`,
      audience: this.habits.audience ?? null,
    };
  }

  addCourse(title = "Unix 101", copyOf?: LmsCourse): LmsCourse {
    const course = new LmsCourse(title);
    if (copyOf) course.history.push(copyOf.id, ...copyOf.history);
    for (const link of copyOf?.links ?? []) course.addLink(link);
    this.#courses.set(course.id, course);
    return course;
  }

  /** The address of a page that launches the tool. */
  pageFor(click: Click, { framed = false } = {}): string {
    const hint = randomUUID();
    this.#clicks.set(hint, click);
    return `${this.url}/clicks/${hint}${framed ? "?framed=true" : ""}`;
  }

  /** The address that it opens for a tool's Dynamic Registration. */
  invite(registrationUrl: string): string {
    const configuration = encodeURIComponent(`${this.url}/configuration`);
    return `${registrationUrl}?openid_configuration=${configuration}&registration_token=${REGISTRATION_TOKEN}`;
  }

  rotateKey(): void {
    this.#key = newKey();
  }

  revokeTokens(): void {
    this.#scopes.clear();
  }

  close(): void {
    const server = this.#server?.close();
    if (server && "closeAllConnections" in server) server.closeAllConnections();
  }

  #routes(): Hono {
    return new Hono()
      .use(async (c, next) => {
        const answer = await this.intercept?.(new URL(c.req.url), next);
        if (answer) c.res = answer;
        else await next();
      })
      .get("/keys", (c) => {
        const { kid, publicKey } = this.#key;
        const alg = this.habits.keysHaveNoAlg ? undefined : "RS256";
        return c.json({ keys: [{ ...publicKey.export({ format: "jwk" }), kid, alg }] });
      })
      .get("/configuration", (c) => this.#configuration(c))
      .post("/registrations", (c) => this.#register(c))
      .get("/clicks/:hint", (c) => this.#beginLogin(c))
      .get("/authorize", (c) => this.#authorize(c))
      .post("/token", (c) => this.#grant(c))
      .post("/courses/:course/picked", (c) => this.#takePicked(c))
      .get("/courses/:course/members", (c) => {
        const course = this.#allowed(c, "lti-nrps/scope/contextmembership.readonly");
        need(c.req.header("Accept")?.includes("membershipcontainer"), 406, "Wrong media type");
        return c.json({ members: this.#page(c, rosterOf(this.habits, course)) });
      })
      .get("/courses/:course/line-items", (c) => {
        const course = this.#allowed(c, "lti-ags/scope/lineitem.readonly");
        const items = course.links.map((link) => ({
          id: lineItemUrl(this.url, this.habits, course, link),
          resourceId: link.resourceId,
        }));
        return c.json(this.#page(c, items));
      })
      .post("/courses/:course/line-items/:link/scores", (c) => this.#takeScore(c));
  }

  #configuration(c: Context): Response {
    need(c.req.header("Authorization") === `Bearer ${REGISTRATION_TOKEN}`, 401, "No token");
    const { issuer, authorizationUrl, tokenUrl, keySetUrl } = this.registration;
    return c.json({
      issuer,
      authorization_endpoint: authorizationUrl,
      token_endpoint: tokenUrl,
      jwks_uri: keySetUrl,
      registration_endpoint: `${this.url}/registrations`,
      authorization_server: this.habits.authorizationServer ?? this.habits.audience,
      [`${SPEC}/lti-platform-configuration`]: { product_family_code: this.habits.product },
    });
  }

  async #register(c: Context): Promise<Response> {
    need(c.req.header("Authorization") === `Bearer ${REGISTRATION_TOKEN}`, 401, "No token");
    const asked: RegistrationRequest = await c.req.json();
    need(asked.token_endpoint_auth_method === "private_key_jwt", 400, "Wrong method");
    const [picker] = asked[`${SPEC}/lti-tool-configuration`].messages;
    need(Boolean(picker.placements) === (this.habits.product === "canvas"), 400, "Placements");
    this.tool = {
      loginUrl: asked.initiate_login_uri,
      launchUrl: asked.redirect_uris[0],
      deepLinkingUrl: picker.target_link_uri,
      keySetUrl: asked.jwks_uri,
    };
    const deployment_id = this.habits.deploysLater ? undefined : this.deploymentId;
    const made = {
      client_id: this.clientId,
      [`${SPEC}/lti-tool-configuration`]: { deployment_id },
    };
    return c.json(made, 201);
  }

  #beginLogin(c: Context): Response {
    const hint = String(c.req.param("hint"));
    const click = this.#clicks.get(hint);
    need(click, 404, "No such click");
    const fields = {
      iss: this.registration.issuer,
      client_id: this.clientId,
      login_hint: click.person.subject,
      lti_message_hint: hint,
      target_link_uri: targetOf(click, this.tool),
    };
    const form = { method: this.habits.loginMethod, action: this.tool.loginUrl, fields };
    return c.html(formPage(form, { framed: Boolean(c.req.query("framed")) }));
  }

  async #authorize(c: Context): Promise<Response> {
    const { lti_message_hint: hint = "", state = "", nonce, ...asked } = c.req.query();
    const click = this.#clicks.get(hint);
    need(click && asked.login_hint === click.person.subject, 400, "Unknown hint");
    need(asked.client_id === this.clientId, 400, "Unknown client");
    need(asked.redirect_uri === this.tool.launchUrl, 400, "Unknown redirect");
    need(asked.response_mode === "form_post" && asked.prompt === "none", 400, "Wrong mode");
    if (this.habits.spendsHints) this.#clicks.delete(hint);
    const iat = Math.floor(Date.now() / 1_000);
    const id_token = await new SignJWT({
      ...{ iss: this.registration.issuer, aud: this.clientId, nonce, iat, exp: iat + 300 },
      [`${SPEC}/lti/claim/deployment_id`]: this.deploymentId,
      ...launchClaims(this.url, this.habits, this.tool, click),
      ...click.claims,
    })
      .setProtectedHeader({ alg: "RS256", kid: this.#key.kid })
      .sign(this.#key.privateKey);
    const fields = { state, id_token };
    return c.html(formPage({ method: "POST", action: this.tool.launchUrl, fields }));
  }

  async #signedByTool(token: unknown, audience: string): Promise<JWTPayload> {
    const keys = createRemoteJWKSet(new URL(this.tool.keySetUrl));
    const verified = await jwtVerify(String(token), keys, {
      issuer: this.clientId,
      audience,
      requiredClaims: ["iat", "exp"],
    }).catch((error: Error) => need(false, 400, `invalid_client: ${error.message}`));
    need(verified?.protectedHeader.kid, 400, "No kid");
    return verified.payload;
  }

  async #grant(c: Context): Promise<Response> {
    const { client_assertion, scope } = await c.req.parseBody();
    const audience = this.habits.audience ?? this.registration.tokenUrl;
    const { sub, jti } = await this.#signedByTool(client_assertion, audience);
    need(sub === this.clientId && jti, 400, "invalid_client");
    need(!this.denied.some((part) => String(scope).includes(part)), 400, "invalid_scope");
    const access_token = randomUUID();
    this.#scopes.set(`Bearer ${access_token}`, String(scope));
    return c.json({ access_token, token_type: "Bearer", expires_in: 3_600, scope });
  }

  async #takePicked(c: Context): Promise<Response> {
    const course = this.#courses.get(String(c.req.param("course")));
    const picked = await this.#signedByTool(
      (await c.req.parseBody()).JWT,
      this.registration.issuer,
    );
    need(picked[`${SPEC}/lti/claim/deployment_id`] === this.deploymentId, 400, "Wrong deployment");
    need(picked[`${SPEC}/lti-dl/claim/data`] === this.habits.deepLinkingData, 400, "Wrong data");
    type Item = { title: string; url: string; lineItem?: { resourceId: string } };
    for (const { lineItem, ...item } of picked[`${SPEC}/lti-dl/claim/content_items`] as Item[]) {
      course?.addLink({ ...item, resourceId: lineItem?.resourceId });
    }
    return c.html("<!doctype html><title>LMS</title><h1>Links were added</h1>");
  }

  async #takeScore(c: Context): Promise<Response> {
    const course = this.#allowed(c, "lti-ags/scope/score");
    const link = course.links.find(({ id }) => id === c.req.param("link"));
    need(link && new URL(c.req.url).search === (this.habits.lineItemQuery ?? ""), 404, "No column");
    const type = c.req.header("Content-Type");
    need(type === "application/vnd.ims.lis.v1.score+json", 415, "Wrong media type");
    const score: LmsScore = await c.req.json();
    const person = course.people.find(({ subject }) => subject === score.userId);
    need(person?.role === "student" && !person.hasDropped, 422, "Not a student");
    const stepOf = ({ timestamp }: LmsScore): number =>
      Math.floor(Date.parse(timestamp) / this.habits.timestampStep);
    const last = link.scores.get(score.userId);
    need(!last || stepOf(score) > stepOf(last), this.habits.staleScoreStatus, "Earlier timestamp");
    link.scores.set(score.userId, score);
    return c.body(null, 204);
  }

  #allowed(c: Context, scope: string): LmsCourse {
    const granted = this.#scopes.get(c.req.header("Authorization") ?? "");
    need(granted?.split(" ").includes(`${SPEC}/${scope}`), 401, "Invalid token");
    const course = this.#courses.get(String(c.req.param("course")));
    need(course, 404, "No such course");
    return course;
  }

  #page<Item>(c: Context, items: Item[]): Item[] {
    const from = Number(c.req.query("from") ?? 0);
    const [current, next] = [new URL(c.req.url), new URL(c.req.url)];
    next.searchParams.set("from", String(from + this.pageSize));
    const more = from + this.pageSize < items.length ? `,<${next}>; rel="next"` : "";
    c.header("Link", `<${current}>; rel="current"${more}`);
    return items.slice(from, from + this.pageSize);
  }
}
