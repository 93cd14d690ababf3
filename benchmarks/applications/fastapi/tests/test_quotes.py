def test_a_near_country_is_cheap(client) -> None:
    assert client.post("/quotes", json={"grams": 1000, "country": "fr"}).json() == 500
