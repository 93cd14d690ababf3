<script setup lang="ts">
import type { Recipe } from "@/lib/recipe";
import { useRecipes } from "@/stores/recipes";

const recipes = useRecipes();

function addressOf(recipe: Recipe): string {
  return `/recipes/${recipe.id}`;
}
</script>

<template>
  <RouterLink v-for="recipe in recipes.all" :key="recipe.id" :to="addressOf(recipe)">{{ recipe.title }}</RouterLink>
</template>
