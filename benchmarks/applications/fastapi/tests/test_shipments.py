from unittest.mock import patch

parcel = {"grams": 1000, "country": "fr"}


def test_a_shipment_gets_a_receipt(client) -> None:
    with patch("parcels.routers.shipments.send_receipt") as send:
        shipment = client.post("/shipments", json=parcel, headers={"x-key": "k"}).json()
    send.assert_called_once_with(shipment["id"])


def test_a_shipment_needs_a_key(client) -> None:
    assert client.post("/shipments", json=parcel).status_code == 401
