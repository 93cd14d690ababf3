from .schemas import Parcel


def zone_of(country: str) -> int:
    return 1 if country in {"DE", "FR", "NL"} else 2


def postage(parcel: Parcel) -> int:
    return zone_of(parcel.country) * (400 + parcel.grams // 10)
