from flask import Blueprint
from flask.views import MethodView

bp = Blueprint("members", __name__, url_prefix="/people")


class Member(MethodView):
    def get(self, name: str) -> str:
        return name.title()

    def delete(self, name: str) -> tuple[str, int]:
        return "", 204


bp.add_url_rule("/<name>", view_func=Member.as_view("member"))
