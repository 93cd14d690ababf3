from typing import Annotated

from fastapi import APIRouter, Depends

from parcels.dependencies import get_depot, require_key
from parcels.depot import Depot
from parcels.mail import send_receipt
from parcels.schemas import Parcel, Shipment

router = APIRouter(dependencies=[Depends(require_key)])


@router.post("", status_code=201)
def ship(parcel: Parcel, depot: Annotated[Depot, Depends(get_depot)]) -> Shipment:
    shipment = depot.accept(parcel)
    send_receipt(shipment.id)
    return shipment
