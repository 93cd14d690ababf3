from flask import Flask

from library import books, members

API = "/api"


def create_app() -> Flask:
    app = Flask(__name__)
    for blueprint, name in [(books.bp, "books"), (members.bp, "members")]:
        app.register_blueprint(blueprint, url_prefix=f"{API}/{name}")

    @app.get("/health")
    def health() -> str:
        return "up"

    return app
