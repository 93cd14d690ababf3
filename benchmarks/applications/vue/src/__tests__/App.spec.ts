import { mount } from "@vue/test-utils";
import { createPinia } from "pinia";
import { expect, it } from "vitest";
import App from "../App.vue";
import router from "../router";

it("links to each recipe", async () => {
  await router.push("/");
  const page = mount(App, { global: { plugins: [createPinia(), router] } });
  expect(page.get("a").attributes("href")).toBe("/recipes/bread");
});
