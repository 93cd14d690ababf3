import { defineStore } from "pinia";
import type { Recipe } from "@/lib/recipe";

function starterRecipes(): Recipe[] {
  return [{ id: "bread", title: "Bread", serves: 4, ingredients: [{ name: "flour", grams: 500 }] }];
}

export const useRecipes = defineStore("recipes", {
  state: () => ({ all: starterRecipes() }),
  getters: { byId: (state) => (id: string) => state.all.find((recipe) => recipe.id === id) },
});
