import { useMedia } from "./media.ts";
import { preference } from "./preference.ts";

export type Theme = "light" | "dark";

const useChosenTheme = preference<Theme | "system">("theme", "system");

/** The theme follows the system's, unless the other one has been chosen. */
export function useTheme(): { theme: Theme; toggle(): void } {
  const system = useMedia("(prefers-color-scheme: dark)") ? "dark" : "light";
  const [chosen, choose] = useChosenTheme();
  const theme = chosen === "system" ? system : chosen;
  const other = theme === "dark" ? "light" : "dark";
  return { theme, toggle: () => choose(other === system ? "system" : other) };
}
