export const blindSpots =
  "Static analysis does not see code reached by reflection, a computed name, a subprocess or a network call.";
