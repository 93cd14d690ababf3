from functools import cache
from typing import Annotated

from fastapi import Header, HTTPException

from .depot import Depot


@cache
def get_depot() -> Depot:
    return Depot()


def require_key(x_key: Annotated[str, Header()] = "") -> None:
    if not x_key:
        raise HTTPException(401)
