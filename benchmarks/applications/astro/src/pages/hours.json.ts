import { walkingHours } from "~/lib/effort";
import { shortestFirst } from "~/lib/trails";

export async function GET(): Promise<Response> {
  return Response.json((await shortestFirst()).map(({ id, data }) => [id, walkingHours(data)]));
}
