import pytest

from rooms.models import Room


@pytest.fixture
def attic(db) -> Room:
    return Room.objects.create(name="Attic", cents=5000)
