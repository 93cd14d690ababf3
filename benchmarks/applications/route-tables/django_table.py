"""Prints the path of each pattern that Django's resolver holds. It knows no methods."""

from django.urls import URLResolver, get_resolver


def walk(patterns, prefix):
    for entry in patterns:
        path = prefix + str(entry.pattern).removeprefix("^")
        if isinstance(entry, URLResolver):
            walk(entry.url_patterns, path)
        else:
            print("*", path)


walk(get_resolver().url_patterns, "/")
