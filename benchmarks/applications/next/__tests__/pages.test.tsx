import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import Home from "@/app/page";
import PostPage from "@/app/posts/[slug]/page";

test("the home page lists what is published", () => {
  const html = renderToStaticMarkup(<Home />);
  expect(html).toContain("First Frost (1 min)");
  expect(html).not.toContain("Seed Order");
});

test("a post has its title", async () => {
  const page = await PostPage({ params: Promise.resolve({ slug: "first-frost" }), searchParams: Promise.resolve({}) });
  expect(renderToStaticMarkup(page)).toContain("<h1>First Frost</h1>");
});
