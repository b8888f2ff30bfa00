// Apart from the schemas, so that the pages and the help texts can use these without loading zod.

/** The student's home directory, and the only place where the tutor may work. */
export const WORKSPACE = "/home/student/workspace";

/** WebSocket close codes. After any other code, a terminal client should connect again. */
export const TERMINAL_CLOSED = {
  suspended: 4001,
  ended: 4002,
  forbidden: 4003,
  closed: 4004,
} as const;

/** The number of the terminal that every session has, and that cannot be closed. */
export const FIRST_TERMINAL = 1;

/** The name of the student's own machine, in its prompt and on its network. */
export const OWN_HOST = "shellyard";

/** The software that ships. Each has an environment of the same name. */
export const SHIPPED_SOFTWARE = ["base", "build", "network", "admin"] as const;
export type ShippedSoftware = (typeof SHIPPED_SOFTWARE)[number];

export const MIN_PASSWORD_CHARS = 10;

/**
 * Written to the terminal when its shell has ended, before the next one starts. It undoes what a
 * killed full-screen program leaves: its screen, its modes and the mouse.
 */
export const SHELL_ENDED = "\x1b[?1047l\x1b[!p\x1b[?1000l\x1b[?1006l\r\n";

/** How long before an assignment opens the workers begin to start sandboxes for its students. */
export const WARM_UP_MINUTES = 10;
/** How many sandboxes a worker keeps ready when it awaits no class. */
export const USUAL_POOL_SIZE = 3;

/**
 * For the API and the worker. On a large machine V8 would let the space for new objects grow by
 * steps to 128 MiB, which gains nothing and looks like a leak.
 */
export const SERVICE_NODE_FLAG = "--max-semi-space-size=16";
