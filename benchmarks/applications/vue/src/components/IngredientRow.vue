<script setup lang="ts">
import type { Ingredient } from "@/lib/recipe";
import { formatWeight } from "@/lib/weight";

defineProps<{ ingredient: Ingredient }>();
</script>

<template>
  <li>{{ formatWeight(ingredient.grams) }} {{ ingredient.name }}</li>
</template>
