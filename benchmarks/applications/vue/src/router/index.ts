import { createRouter, createWebHistory } from "vue-router";
import RecipeList from "@/views/RecipeList.vue";

export default createRouter({
  history: createWebHistory(import.meta.env.BASE_URL),
  routes: [
    { path: "/", component: RecipeList },
    { path: "/recipes/:id", component: () => import("@/views/RecipePage.vue"), props: true },
  ],
});
