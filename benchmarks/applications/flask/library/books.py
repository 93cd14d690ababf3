from flask import Blueprint, abort

bp = Blueprint("books", __name__)
loans = Blueprint("loans", __name__, url_prefix="/<int:number>/loans")
bp.register_blueprint(loans)

TITLES = ["Emma", "Middlemarch"]


def title_of(number: int) -> str:
    if number >= len(TITLES):
        abort(404)
    return TITLES[number]


@bp.route("/")
@bp.route("/all")
def titles() -> list[str]:
    return TITLES


@bp.get("/<int:number>")
def title(number: int) -> str:
    return title_of(number)


@loans.route("", methods=["POST", "PUT"])
def lend(number: int) -> str:
    return f"Lent {title_of(number)}"
