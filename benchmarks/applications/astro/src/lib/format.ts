export function kilometres(metres: number): string {
  return `${(metres / 1000).toFixed(1)} km`;
}

export function pageTitle(title: string): string {
  return `${title} | Trails`;
}
