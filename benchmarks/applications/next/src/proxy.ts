import { type NextRequest, NextResponse } from "next/server";
import { slugify } from "@/lib/text";

export function proxy(request: NextRequest) {
  const title = request.nextUrl.searchParams.get("title") ?? "";
  return NextResponse.redirect(new URL(`/posts/${slugify(title)}`, request.url));
}

export const config = { matcher: "/find" };
