<script setup lang="ts">
import IngredientRow from "@/components/IngredientRow.vue";
import { useServings } from "@/composables/use-servings";
import { scaled } from "@/lib/recipe";
import { useRecipes } from "@/stores/recipes";

const props = defineProps<{ id: string }>();
const recipe = useRecipes().byId(props.id);
const { servings, double } = useServings(recipe?.serves ?? 1);
</script>

<template>
  <ul v-if="recipe">
    <IngredientRow v-for="item in scaled(recipe, servings)" :key="item.name" :ingredient="item" />
  </ul>
  <button type="button" @click="double">Double</button>
</template>
