export const keywords = `False None True and as assert async await class def del elif except finally from global import in is
  lambda nonlocal not or pass raise try while with yield`;
