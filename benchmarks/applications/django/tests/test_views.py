from django.urls import reverse


def test_rooms_are_listed(client, attic) -> None:
    response = client.get(reverse("rooms"))
    assert "Attic: 50.00 EUR, 0 nights" in response.text
    assert response["Cache-Control"] == "no-store"


def test_a_booking_has_a_price(client, attic) -> None:
    assert client.post(f"/rooms/{attic.pk}/book/", {"nights": 2}).json() == {"price": 10000}
