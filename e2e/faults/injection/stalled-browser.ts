import { once } from "node:events";
import type { WebSocket } from "ws";
import type { Student } from "../students/student.ts";
import { confirmedIn } from "../students/typist.ts";
import { type FaultInjector, type InjectFault, pick } from "./injector.ts";

/** More than the 1 MiB that a worker lets a viewer fall behind. */
const FLOOD_BYTES = 1_200_000;
const FLOOD_AGAIN_MS = 5_000;

/** A second tab stops reading in a flood of output. The first must go on, and it must catch up. */
export const stallBrowser: InjectFault = async (injector, fault) => {
  const student = pick(injector.students, fault);
  const { browser, path, typist } = student;
  using tab = new DisposableStack();
  const closing = tab.adopt(new AbortController(), (controller) => controller.abort());
  await injector.until("an event stream", () => browser.stream(`${path}/events`, closing.signal));
  const socket = await injector.until("a second terminal", () => openTerminal(student, tab));

  let undrawn = 0;
  let drawing = false;
  let output = "";
  const draw = (): void => {
    socket.send(JSON.stringify({ type: "ack", bytes: undrawn }));
    undrawn = 0;
  };
  socket.on("message", (bytes: Buffer) => {
    undrawn += bytes.length;
    output = (output + bytes.toString("latin1")).slice(-10_000);
    if (drawing) draw();
  });
  draw();
  socket.pause();
  await injector.recovery(
    await injector.inject(fault, { hit: [student.sessionId] }, () => flood(injector, student)),
  );

  const firstFresh = typist.lines.length;
  drawing = true;
  socket.resume();
  const hasCaughtUp = () => confirmedIn(output).some((line) => line >= firstFresh);
  // It is closed if another fault has had the session put away, and a page would then reconnect.
  await injector.until(
    "a tab to catch up",
    () => hasCaughtUp() || socket.readyState === socket.CLOSED,
  );
};

async function openTerminal({ browser, path }: Student, tab: DisposableStack): Promise<WebSocket> {
  const socket = tab.adopt(browser.socket(`${path}/terminal`), (opened) => opened.terminate());
  await once(socket, "open");
  return socket;
}

async function flood(injector: FaultInjector, { typist }: Student): Promise<void> {
  const enough = typist.received + FLOOD_BYTES;
  let typedAt = 0;
  await injector.until("output to flow past a stalled tab", () => {
    if (typist.received >= enough) return true;
    // Another fault may swallow the keystrokes, or the sandbox.
    if (Date.now() - typedAt < FLOOD_AGAIN_MS) return false;
    if (typist.type(`head -c ${FLOOD_BYTES} /dev/zero | tr '\\0' x`)) typedAt = Date.now();
    return false;
  });
}
