from .schemas import Parcel, Shipment


class Depot:
    def __init__(self) -> None:
        self.shipments: list[Shipment] = []

    def accept(self, parcel: Parcel) -> Shipment:
        self.shipments.append(Shipment(id=len(self.shipments), **parcel.model_dump()))
        return self.shipments[-1]

    def total_grams(self) -> int:
        return sum(shipment.grams for shipment in self.shipments)
