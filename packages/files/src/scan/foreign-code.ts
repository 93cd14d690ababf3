const extensions = new Set(
  `adb ads asm awk bash bat cbl cl clj cljc cljs cls cmake cob coffee cr cu cuh d dart el elm erl ex exs f f03 f08 f90
   f95 fish fs fsi fsx gd gleam glsl graphql groovy hack hlsl hrl hs hx idr jl lean lhs lisp lua m metal ml mli mm mojo
   move nim nix odin pas pl pm pony proto ps1 psm1 purs pyx r raku re res rkt scm sh sml sol sql sv svh swift tcl tf v
   vala vb vhd vhdl vim wgsl zig zsh`.split(/\s+/),
);

/** Whether a file is code in a language that no parser here reads, by its name. */
export function isForeignCode(name: string): boolean {
  const dot = name.lastIndexOf(".");
  return dot > 0 && extensions.has(name.slice(dot + 1).toLowerCase());
}

const dataName =
  /\.(?:md|markdown|txt|rst|adoc|jsonc?|json5|jsonl|ya?ml|toml|ini|cfg|conf|xml|html?|s?css|lock|sum|mod|work|log|map|snap|[ct]sv|svg|png|jpe?g|gif|webp|ico|pdf|woff2?|ttf|mp[34]|wav|zip|gz|tar|jar|db|bin|exe|dll|so|o|wasm|[cm]?js)$/i;

/** No list has every language. Where none is known, all may be code but documents, settings, data and hidden files. */
export function mayBeCode(file: string): boolean {
  return !dataName.test(file) && !/(?:^|\/)(?:\.|[A-Z][\w-]*$)/.test(file);
}
