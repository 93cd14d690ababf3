packages:
  - packages/*
  - benchmarks
  - fixtures/shop

# pnpm would install the optional peer for embeddings too, which takes 475 MB.
autoInstallPeers: false

allowBuilds:
  better-sqlite3: true
  esbuild: true
  # Only the grammars' WASM files are used.
  "@tree-sitter-grammars/tree-sitter-kotlin": false
  tree-sitter-c: false
  tree-sitter-c-sharp: false
  tree-sitter-cpp: false
  tree-sitter-go: false
  tree-sitter-java: false
  tree-sitter-php: false
  tree-sitter-python: false
  tree-sitter-ruby: false
  tree-sitter-rust: false
  tree-sitter-scala: false

# better-sqlite3 13 crashes on Node 20. npm picks the major by `engines`; pnpm does not.
overrides:
  better-sqlite3: 12.11.1
