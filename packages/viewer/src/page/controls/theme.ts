import { el } from "../dom.ts";

const key = "rie-view-theme";

/** The theme follows the system's until the reader chooses the other one, which the browser then remembers. */
export function themeButton(onChange: () => void): HTMLElement {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = (): string => (system.matches ? "dark" : "light");
  const { dataset } = document.documentElement;
  let chosen = withStorage((storage) => storage.getItem(key));
  const apply = (): void => {
    dataset.theme = chosen || systemTheme();
    button.textContent = dataset.theme === "dark" ? "Light" : "Dark";
  };
  const toggle = (): void => {
    const next = dataset.theme === "dark" ? "light" : "dark";
    chosen = next === systemTheme() ? undefined : next;
    withStorage((storage) => (chosen ? storage.setItem(key, chosen) : storage.removeItem(key)));
    apply();
    onChange();
  };
  const button = el("button.plain.theme", { title: "Change the theme", onclick: toggle });
  system.onchange = () => {
    apply();
    onChange();
  };
  apply();
  return button;
}

/** A sandboxed frame, or a browser that blocks cookies, has none. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
