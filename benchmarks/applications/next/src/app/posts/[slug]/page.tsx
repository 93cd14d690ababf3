import { notFound } from "next/navigation";
import { LikeButton } from "@/components/like-button";
import { posts } from "@/lib/posts";

export function generateStaticParams() {
  return posts.published().map(({ slug }) => ({ slug }));
}

export default async function PostPage({ params }: PageProps<"/posts/[slug]">) {
  const post = posts.bySlug((await params).slug) ?? notFound();
  return (
    <article>
      <h1>{post.title}</h1>
      <LikeButton slug={post.slug} />
    </article>
  );
}
