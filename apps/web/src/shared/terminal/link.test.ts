import { once } from "node:events";
import { TERMINAL_CLOSED } from "@shellyard/protocol";
import headless from "@xterm/headless";
import { expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { TerminalLink } from "./link.ts";
import { transcript } from "./transcript.ts";

const CURSOR_QUERY = "\x1b[6n";

async function start() {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const frames = [];
  const controls = [];
  server.on("connection", (socket) =>
    socket.on("message", (data, binary) =>
      binary ? frames.push(data) : controls.push(JSON.parse(data)),
    ),
  );
  const screen = new headless.Terminal({ cols: 40, rows: 10, allowProposedApi: true });
  const statuses = [];
  const link = new TerminalLink(`ws://127.0.0.1:${server.address().port}`, screen, (status) =>
    statuses.push(status),
  );
  onTestFinished(() => {
    link.close();
    server.close();
  });
  const accept = async () => (await once(server, "connection"))[0];
  const typed = () => Buffer.concat(frames).toString();
  const draw = async (socket, text, shown) => {
    socket.send(Buffer.from(text));
    await expect.poll(() => transcript(screen)).toBe(shown);
  };
  return { socket: await accept(), accept, screen, statuses, frames, controls, typed, draw };
}

test("a character split between two frames is drawn whole", async () => {
  const { socket, screen } = await start();
  const bytes = Buffer.from("né 日本");
  for (const byte of bytes) socket.send(Buffer.of(byte));
  await expect.poll(() => transcript(screen)).toBe("né 日本");
});

test("a query in a replayed screen gets no answer, and a live one gets one", async () => {
  const { socket, typed, draw } = await start();
  await draw(socket, `${CURSOR_QUERY}$`, "$");
  socket.send(Buffer.from(`abc${CURSOR_QUERY}`));
  await expect.poll(typed).toBe("\x1b[1;5R");
});

test("after a drop it connects again, and the new screen replaces the old", async () => {
  const { socket, accept, screen, statuses, typed, draw } = await start();
  await draw(socket, "one", "one");
  const next = accept();
  socket.terminate();
  await expect.poll(() => statuses.at(-1)).toBe("reconnecting");
  screen.input("typed blind");
  await draw(await next, "one\r\ntwo", "one\ntwo");
  screen.input("seen");
  await expect.poll(typed).toBe("seen");
  expect(statuses).toEqual(["connecting", "connected", "reconnecting", "connected"]);
});

test("a suspended session closes the link instead of being retried", async () => {
  const { socket, statuses } = await start();
  socket.close(TERMINAL_CLOSED.suspended);
  await expect.poll(() => statuses).toEqual(["connecting", "closed"]);
});

test("keys typed before the first screen are kept", async () => {
  const { socket, screen, typed, draw } = await start();
  screen.input("ls\r");
  await draw(socket, "$", "$");
  await expect.poll(typed).toBe("ls\r");
});

test("a paste of any size arrives whole, in frames that the API accepts", async () => {
  const { socket, screen, frames, typed, draw } = await start();
  await draw(socket, "$", "$");
  const pasted = "日".repeat(400_000);
  screen.input(pasted);
  await expect.poll(() => typed() === pasted).toBe(true);
  expect(Math.max(...frames.map((frame) => frame.length))).toBeLessThanOrEqual(64 * 1024);
});

test("it reports its size, and acknowledges what it has drawn", async () => {
  const { socket, screen, controls } = await start();
  socket.send(Buffer.alloc(10_000, "y"));
  await expect.poll(() => controls.length).toBe(3);
  screen.resize(90, 30);
  await expect
    .poll(() => controls)
    .toEqual([
      { type: "resize", cols: 40, rows: 10 },
      { type: "ack", bytes: 0 },
      { type: "ack", bytes: 10_000 },
      { type: "resize", cols: 90, rows: 30 },
    ]);
});

test("the transcript joins a line that the screen wrapped", async () => {
  const { socket, screen } = await start();
  const long = "word ".repeat(20).trim();
  socket.send(Buffer.from(`${long}\r\nnext`));
  await expect.poll(() => transcript(screen)).toBe(`${long}\nnext`);
});
