"use client";

import { useState } from "react";
import { like } from "@/app/actions";

export function LikeButton({ slug }: { slug: string }) {
  const [count, setCount] = useState(0);
  return (
    <button type="button" onClick={async () => setCount(await like(slug))}>
      {count} likes
    </button>
  );
}
