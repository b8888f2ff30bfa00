import { FIRST_TERMINAL, type TerminalView } from "@shellyard/protocol";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { read, sessionApi } from "../../../shared/api/client.ts";
import { queries } from "../../../shared/api/queries.ts";

export interface Tabs {
  terminals: TerminalView[];
  /** The number of the one in view. */
  shown: number;
  show(number: number): void;
  open(): Promise<void>;
  close(number: number): Promise<void>;
}

/** A session's terminals. Each window chooses which it shows, and begins with the current one. */
export function useTabs({ id, cwd }: { id: string; cwd: string }): Tabs {
  const param = { id };
  // Under the session's key, so that it is read again whenever the session is.
  const queryKey = ["session", id, "terminals"];
  const { data, refetch } = useQuery({
    queryKey,
    queryFn: async () => (await read(sessionApi.terminals.$get({ param }))).items,
  });
  const [chosen, show] = useState<number>();
  const terminals = data ?? [{ number: FIRST_TERMINAL, cwd, current: true }];
  const inView =
    terminals.find(({ number }) => number === chosen) ?? terminals.find(({ current }) => current);
  const shown = inView?.number ?? FIRST_TERMINAL;
  // Once it is settled, typing in another window does not change this one's tab.
  if (data && chosen !== shown) show(shown);

  return {
    terminals,
    shown,
    show,
    async open() {
      const opened = await read(sessionApi.terminals.$post({ param }));
      const others = terminals.filter(({ number }) => number !== opened.number);
      queries.setQueryData(
        queryKey,
        [...others, opened].sort((a, b) => a.number - b.number),
      );
      show(opened.number);
    },
    async close(number) {
      await sessionApi.terminals[":number"].$delete({ param: { id, number } });
      await refetch();
    },
  };
}
