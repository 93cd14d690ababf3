from pydantic import BaseModel, field_validator


class Parcel(BaseModel):
    grams: int
    country: str

    @field_validator("country")
    @classmethod
    def upper_case(cls, value: str) -> str:
        return value.upper()


class Shipment(Parcel):
    id: int
