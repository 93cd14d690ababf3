const likes = new Map<string, number>();

export function addLike(slug: string): number {
  const count = (likes.get(slug) ?? 0) + 1;
  likes.set(slug, count);
  return count;
}

export function resetLikes(): void {
  likes.clear();
}
