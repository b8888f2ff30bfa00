import { expect, onTestFinished } from "vitest";
import { docker, image, sh } from "../fixture.ts";
import type { Machine } from "../shared/types.ts";

/** Says where it listens. At SIGTERM it sends itself a last word, and prints all that it received. */
const LISTEN = `
import json, signal, socket, subprocess
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM])
def bound(kind):
    each = socket.socket(socket.AF_INET6, kind)
    each.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
    each.bind(("::", 0))
    return each
tcp, udp = bound(socket.SOCK_STREAM), bound(socket.SOCK_DGRAM)
tcp.listen()
tcp.setblocking(False)
addresses = subprocess.getoutput("hostname -I").split()
print(json.dumps({"addresses": addresses, "tcp": tcp.getsockname()[1], "udp": udp.getsockname()[1]}), flush=True)
signal.sigwait([signal.SIGTERM])
socket.socket(type=socket.SOCK_DGRAM).sendto(b"end", ("127.0.0.1", udp.getsockname()[1]))
received = {word.decode() for word in iter(lambda: udp.recv(200), b"end")}
try:
    tcp.accept()
    received.add("a connection")
except BlockingIOError:
    pass
print(json.dumps(sorted(received)), flush=True)
`;

/** Sends to the listeners' own ports by each of their addresses, and to all on its own link. */
const KNOCK = `
import contextlib, json, socket, sys, time
opened = []
for listener in json.load(sys.stdin):
    for address in [*listener["addresses"], "255.255.255.255", "224.0.0.1", "ff02::1%eth0"]:
        for device in (b"", b"eth0"):
            for kind, port in ((socket.SOCK_DGRAM, "udp"), (socket.SOCK_STREAM, "tcp")):
                with contextlib.suppress(OSError):
                    family, *_, place = socket.getaddrinfo(address, listener[port])[0]
                    opened.append(each := socket.socket(family, kind | socket.SOCK_NONBLOCK))
                    each.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
                    if device:
                        each.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, device)
                    each.connect(place)
                    each.send(address.encode())
time.sleep(0.3)
`;

export interface Listener {
  addresses: string[];
  tcp: number;
  udp: number;
  /** Ends the listener, and says how it was reached. */
  received(): Promise<string[]>;
}

/** Listens on the engine's own machine, or in a plain container on one of its networks. */
export async function listenOnNetwork(NetworkMode: string): Promise<Listener> {
  const container = await docker.createContainer({
    Image: image,
    Cmd: ["python3", "-c", LISTEN],
    Tty: true,
    HostConfig: { NetworkMode, LogConfig: { Type: "json-file", Config: {} } },
  });
  onTestFinished(() => container.remove({ force: true }));
  await container.start();
  const printed = async () => {
    const logs = await container.logs({ stdout: true, follow: false, timestamps: true });
    return logs.toString().replaceAll(/^\S+ /gm, "");
  };
  return listener(printed, () => container.kill({ signal: "SIGTERM" }));
}

export async function listenOnMachine(machine: Machine): Promise<Listener> {
  const command = 'python3 -c "$LISTEN" &>/tmp/received & echo $!';
  const { output: pid } = await machine.run({ command, env: { LISTEN }, keepBackground: true });
  return listener(
    () => sh(machine, "cat /tmp/received"),
    () => sh(machine, `kill ${pid}`),
  );
}

export async function knock(machine: Machine, listeners: Listener[]): Promise<void> {
  const request = { command: 'python3 -c "$KNOCK"', env: { KNOCK }, user: "root" } as const;
  const result = await machine.run({ ...request, stdin: JSON.stringify(listeners) });
  expect(result).toMatchObject({ exitCode: 0, output: "" });
}

async function listener(
  printed: () => Promise<string>,
  stop: () => Promise<unknown>,
): Promise<Listener> {
  const line = async (index: number) => {
    const read = async () => (await printed()).split("\n").slice(0, -1)[index];
    await expect.poll(read).toBeDefined();
    return JSON.parse((await read()) ?? "");
  };
  return { ...(await line(0)), received: () => stop().then(() => line(1)) };
}
