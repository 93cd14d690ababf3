export function slugify(title: string): string {
  return words(title).join("-").toLowerCase();
}

export function excerpt(body: string, length: number): string {
  return `${words(body).slice(0, length).join(" ")}…`;
}

export function readingMinutes(body: string): number {
  return Math.ceil(words(body).length / 200);
}

function words(text: string): string[] {
  return text.match(/\w+/g) ?? [];
}
