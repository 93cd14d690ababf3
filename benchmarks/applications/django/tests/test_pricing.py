from rooms.pricing import stay_price


def test_a_week_is_cheaper() -> None:
    assert stay_price(1000, 7) == 6300
