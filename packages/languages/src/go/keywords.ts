export const keywords =
  "case chan const default defer fallthrough func go goto import interface map package range select struct switch type var";
