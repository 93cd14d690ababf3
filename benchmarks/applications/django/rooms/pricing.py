def discount(nights: int) -> float:
    return 0.1 if nights >= 7 else 0


def stay_price(cents: int, nights: int) -> int:
    return round(cents * nights * (1 - discount(nights)))


def deposit(price: int) -> int:
    return price // 5
