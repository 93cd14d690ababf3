import { posts } from "@/lib/posts";
import { excerpt } from "@/lib/text";

export function GET() {
  return Response.json(posts.published().map(({ slug, body }) => ({ slug, excerpt: excerpt(body, 2) })));
}
