import { PostList } from "@/components/post-list";
import { posts } from "@/lib/posts";

export default function Home() {
  return <PostList posts={posts.published()} />;
}
