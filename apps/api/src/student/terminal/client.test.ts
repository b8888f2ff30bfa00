import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { TerminalClient } from "./client.ts";

async function connect(options) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const browser = new WebSocket(`ws://127.0.0.1:${server.address().port}`, options);
  const [[socket]] = await Promise.all([once(server, "connection"), once(browser, "open")]);
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => {
    vi.useRealTimers();
    browser.terminate();
    server.close();
  });
  new TerminalClient(socket, { onInput() {}, onResize() {}, onDelivered() {} });
  return { browser, socket };
}

test("a quiet terminal is pinged well within a proxy's minute, for as long as it answers", async () => {
  const { socket } = await connect();
  for (let round = 0; round < 10; round++) {
    vi.advanceTimersByTime(20_000);
    await once(socket, "pong");
  }
  expect(socket.readyState).toBe(WebSocket.OPEN);
});

test("a client that has stopped answering is dropped", async () => {
  const { browser } = await connect({ autoPong: false });
  vi.advanceTimersByTime(80_000);
  expect((await once(browser, "close"))[0]).toBe(1006);
});

test("a flood of input is left waiting in the network, and then read", async () => {
  const { browser, socket } = await connect();
  browser.send(Buffer.alloc(400_000));
  await once(socket, "message");
  expect(socket.isPaused).toBe(true);
  browser.send(Buffer.from("next"));
  expect(String((await once(socket, "message"))[0])).toBe("next");
});
