export interface Ingredient {
  name: string;
  grams: number;
}

export interface Recipe {
  id: string;
  title: string;
  serves: number;
  ingredients: Ingredient[];
}

export function scaled(recipe: Recipe, servings: number): Ingredient[] {
  return recipe.ingredients.map(({ name, grams }) => ({ name, grams: (grams * servings) / recipe.serves }));
}
