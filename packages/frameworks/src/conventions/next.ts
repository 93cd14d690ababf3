import { definePlugin } from "../plugin.ts";

// A folder whose name starts with an underscore is private.
const inApp = (names: string): RegExp => new RegExp(`^app/(?:[^_/][^/]*/)*(?:${names})(?:\\.page)?\\.\\w+$`);
const pageNames =
  /^(?:default|metadata|viewport|generate(?:Metadata|Viewport|StaticParams)|dynamic(?:Params)?|revalidate|runtime)$/;

export const next = definePlugin({
  name: "Next.js",
  enabledBy: ["next"],
  onlyServes: true,
  places: [
    { what: "a page", path: inApp("page|default"), names: pageNames },
    {
      what: "a route",
      path: inApp("route"),
      names: /^(?:GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS|generateStaticParams)$/,
    },
    { what: "a layout", path: inApp("layout|template"), names: pageNames, wraps: "tree" },
    {
      what: "a fallback page",
      path: inApp("loading|(?:global-)?(?:error|not-found)|forbidden|unauthorized"),
      names: /^default$/,
    },
    {
      what: "metadata",
      path: inApp("sitemap|robots|manifest|(?:apple-)?icon\\d?|(?:opengraph|twitter)-image\\d?"),
      names: /^default$/,
    },
    { what: "a page", path: /^pages\//, names: /^(?:default|get(?:StaticProps|StaticPaths|ServerSideProps))$/ },
    { what: "a proxy", path: /^(?:middleware|proxy)(?:\.page)?\.\w+$/, names: /^(?:default|middleware|proxy|config)$/ },
    {
      what: "a hook",
      path: /^(?:instrumentation(?:-client)?|mdx-components)(?:\.page)?\.\w+$/,
      names: /^(?:register|onRequestError|onRouterTransitionStart|useMDXComponents)$/,
    },
  ],
});
