def test_member(client):
    assert client.get("/api/members/ann").text == "Ann"
