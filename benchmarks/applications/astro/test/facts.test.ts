import { experimental_AstroContainer as AstroContainer } from "astro/container";
import { expect, it } from "vitest";
import Facts from "~/components/Facts.astro";

it("shows the length and the grade", async () => {
  const container = await AstroContainer.create();
  const html = await container.renderToString(Facts, { props: { route: { metres: 20000, climb: 0 } } });
  expect(html).toContain("20.0 km, hard");
});
