import pytest
from fastapi.testclient import TestClient

from parcels.main import app


@pytest.fixture
def client() -> TestClient:
    return TestClient(app)
