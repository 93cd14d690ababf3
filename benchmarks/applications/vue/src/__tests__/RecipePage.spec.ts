import { mount } from "@vue/test-utils";
import { createPinia } from "pinia";
import { expect, it } from "vitest";
import RecipePage from "@/views/RecipePage.vue";

it("doubles the ingredients", async () => {
  const page = mount(RecipePage, { props: { id: "bread" }, global: { plugins: [createPinia()] } });
  await page.get("button").trigger("click");
  expect(page.get("li").text()).toBe("1 kg flour");
});
