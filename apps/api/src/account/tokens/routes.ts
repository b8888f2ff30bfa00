import { createNamedToken, listNamedTokens, revokeNamedToken } from "@shellyard/db";
import { issuedToken, LabError, newToken, pageOf, tokenView } from "@shellyard/protocol";
import { z } from "zod";
import { signedIn } from "../../shared/access/rules.ts";
import { feature, json, jsonBody, route } from "../../shared/routing/route.ts";

export const tokenRoutes = feature()
  .openapi(
    route(signedIn, {
      method: "get",
      path: "/me/tokens",
      summary: "List the caller's named tokens",
      responses: { 200: json(pageOf(tokenView), "In one page, oldest first.") },
    }),
    async (c) =>
      c.json({ items: await listNamedTokens(c.var.lab.db, c.var.user.id), nextCursor: null }, 200),
  )
  .openapi(
    route(signedIn, {
      method: "post",
      path: "/me/tokens",
      summary: "Make a named token, for a script or the command line",
      description: "It can do what the caller can, except make tokens.",
      request: { body: jsonBody(newToken) },
      responses: { 200: json(issuedToken, "The token, this once.") },
    }),
    async (c) => {
      const { lab, user, tokenId } = c.var;
      // A token that could make tokens would get round its own expiry and revocation.
      if ((await listNamedTokens(lab.db, user.id)).some(({ id }) => id === tokenId)) {
        const fix = "Log in with your password, or use the Account page.";
        throw new LabError("forbidden", `A token cannot make another. ${fix}`);
      }
      return c.json(await createNamedToken(lab.db, user.id, c.req.valid("json")), 200);
    },
  )
  .openapi(
    route(signedIn, {
      method: "delete",
      path: "/me/tokens/{tokenId}",
      summary: "Revoke one of the caller's named tokens",
      request: { params: z.object({ tokenId: z.guid() }) },
      responses: { 200: json(z.object({}), "Its streams and terminals are closed too.") },
    }),
    async (c) => {
      const { lab, user } = c.var;
      await revokeNamedToken(lab.db, user.id, c.req.valid("param").tokenId);
      await lab.viewers.review();
      return c.json({}, 200);
    },
  );
