import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import Provider from "oidc-provider";
import { PROVIDER_HABITS, type ProviderHabits } from "./provider-habits.ts";

export interface IdentityProvider {
  /** The lab's settings for this provider. */
  settings: Record<`SHELLYARD_OIDC_${"ISSUER" | "CLIENT_ID" | "CLIENT_SECRET"}`, string>;
  /** Registers the lab, whose address is known only once it has started. */
  serve(labUrl: string): void;
  /** The claims of whoever is at the provider's login page. Nobody declines. */
  visitor?: { sub: string; [claim: string]: unknown };
  /** The service whose habits it has. */
  actsAs: keyof typeof PROVIDER_HABITS;
  close(): void;
}

const CLIENT = {
  client_id: "shellyard",
  client_secret: "a secret for tests, which protects nothing",
};

/** A real OpenID Connect provider on loopback. Only its login page is left out. */
export async function startIdentityProvider(): Promise<IdentityProvider> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const self: IdentityProvider = {
    settings: {
      SHELLYARD_OIDC_ISSUER: issuer,
      SHELLYARD_OIDC_CLIENT_ID: CLIENT.client_id,
      SHELLYARD_OIDC_CLIENT_SECRET: CLIENT.client_secret,
    },
    actsAs: "standard",
    serve(labUrl) {
      const habits = (): ProviderHabits => PROVIDER_HABITS[self.actsAs];
      const provider = new Provider(issuer, {
        clients: [{ ...CLIENT, redirect_uris: [`${labUrl}/single-sign-on`] }],
        claims: {
          email: ["email", "email_verified", "xms_edov"],
          profile: ["name", "preferred_username", "tid"],
        },
        conformIdTokenClaims: false,
        features: { devInteractions: { enabled: false } },
        pkce: { required: () => true },
        ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
        findAccount: (_context, sub) => ({
          accountId: sub,
          claims(use) {
            const { inIdToken, neverSent } = habits();
            const sent = Object.entries(self.visitor ?? {}).filter(
              ([name]) =>
                !neverSent?.includes(name) && (use === "userinfo" || inIdToken.includes(name)),
            );
            return { ...Object.fromEntries(sent), sub };
          },
        }),
      });
      const handle = provider.callback();
      server.on("request", async (request, response) => {
        if (request.url === "/token" && habits().takesSecret?.(request.headers) === false) {
          const refusal = JSON.stringify({ error: "invalid_client" });
          return response.writeHead(401, { "Content-Type": "application/json" }).end(refusal);
        }
        if (!request.url?.startsWith("/interaction/")) return handle(request, response);
        const accountId = self.visitor?.sub;
        const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
        grant.addOIDCScope("openid email profile");
        const result = accountId
          ? { login: { accountId }, consent: { grantId: await grant.save() } }
          : { error: "access_denied" };
        await provider.interactionFinished(request, response, result);
      });
    },
    close: () => server.close().closeAllConnections(),
  };
  return self;
}
