import Link from "next/link";
import type { Post } from "@/lib/posts";
import { readingMinutes } from "@/lib/text";

export function PostList({ posts }: { posts: Post[] }) {
  return (
    <ul>
      {posts.map(({ slug, title, body }) => (
        <li key={slug}>
          <Link href={`/posts/${slug}`}>{`${title} (${readingMinutes(body)} min)`}</Link>
        </li>
      ))}
    </ul>
  );
}
