export interface Route {
  metres: number;
  climb: number;
}

export function walkingHours(route: Route): number {
  return route.metres / 5000 + route.climb / 600;
}

export function grade(route: Route): "easy" | "hard" {
  return walkingHours(route) > 3 ? "hard" : "easy";
}
