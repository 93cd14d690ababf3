from fastapi import APIRouter

from .. import rates
from ..schemas import Parcel

router = APIRouter()


@router.post("/quotes")
def quote(parcel: Parcel) -> int:
    return rates.postage(parcel)
