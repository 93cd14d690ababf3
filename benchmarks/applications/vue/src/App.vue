<template>
  <h1>Recipes</h1>
  <RouterView />
</template>
