def send_receipt(shipment_id: int) -> None:
    print(f"Receipt for shipment {shipment_id}")
