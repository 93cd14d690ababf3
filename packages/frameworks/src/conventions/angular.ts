import { definePlugin } from "../plugin.ts";

export const angular = definePlugin({
  name: "Angular",
  enabledBy: ["@angular/core"],
  container: {
    decorators: ["Component", "Directive", "Injectable", "Pipe"],
    hooks:
      /^(?:(?:ng|ion)[A-Z]\w*|can(?:Activate(?:Child)?|Deactivate|Load|Match)|resolve|intercept|transform|validate|preload|handleError|writeValue|registerOn\w+|setDisabledState|(?:dis)?connect)$/,
  },
});
