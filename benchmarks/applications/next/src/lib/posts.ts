import entries from "@/content/posts.json";
import { slugify } from "./text";

export interface Post {
  slug: string;
  title: string;
  body: string;
  draft?: boolean;
}

export class PostStore {
  constructor(private readonly all: Post[]) {}

  published(): Post[] {
    return this.all.filter((post) => !post.draft);
  }

  bySlug(slug: string): Post | undefined {
    return this.published().find((post) => post.slug === slug);
  }
}

export const posts = new PostStore(entries.map((entry) => ({ ...entry, slug: slugify(entry.title) })));
