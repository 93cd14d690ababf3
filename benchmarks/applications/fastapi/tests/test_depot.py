from parcels.depot import Depot
from parcels.schemas import Parcel


def test_weights_add_up() -> None:
    depot = Depot()
    depot.accept(Parcel(grams=200, country="de"))
    assert depot.total_grams() == 200
