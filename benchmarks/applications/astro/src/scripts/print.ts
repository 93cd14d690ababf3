export function printOnClick(selector: string): void {
  document.querySelector(selector)?.addEventListener("click", () => window.print());
}
