def test_title(client):
    assert client.get("/api/books/0").text == "Emma"


def test_lend(client):
    assert client.post("/api/books/1/loans").text == "Lent Middlemarch"
