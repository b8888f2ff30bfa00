import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { labAt } from "./client.ts";

test.each([
  [307, { Location: "http://127.0.0.1:1/login" }, "invalid", "redirects to http://127.0.0.1:1."],
  [200, { "Content-Type": "text/html" }, "invalid", "not as a lab"],
  [502, { "Content-Type": "text/html" }, "unavailable", "answered 502"],
])("a %i from something other than the lab says so", async (status, headers, code, words) => {
  const server = createServer((_, reply) => reply.writeHead(status, headers).end("<html>"));
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { api } = labAt({ url: `http://127.0.0.1:${server.address().port}` });
  await expect(api.auth.login.$post({ json: { login: "a", password: "b" } })).rejects.toMatchObject(
    {
      code,
      message: expect.stringContaining(words),
    },
  );
});
