import { expect, test } from "vitest";
import { markedProject, moveSymbol as move } from "../../../../../fixtures/marked.ts";

test("a definition takes its imports and helpers along, and importers, attributes and patches follow", async () => {
  const { expectWritten, refusalOf } = await markedProject({
    "shop/__init__.py": "from .prices import «gross, ¦»net\n«¦from .tax.gross import gross\n»",
    "shop/rates.py": "RATE = 2\n\n\nclass Tax: ...\n",
    "shop/prices.py": `"""Prices."""

from __future__ import annotations

«import math
from typing import TYPE_CHECKING

from .rates import RATE

if TYPE_CHECKING:
    from .rates import Tax

¦»BASE = 1


«def _round(n):
    return math.floor(n)


# With tax.
def gross(n, tax: Tax):
    from . import rates

    return _round(n * RATE) + BASE  # Rounded.


¦»def net(n):
    return n - BASE
`,
    "shop/tax/gross.py": `«¦from __future__ import annotations

import math
from ..rates import RATE
from typing import TYPE_CHECKING
from ..prices import BASE

if TYPE_CHECKING:
    from ..rates import Tax


def _round(n):
    return math.floor(n)


# With tax.
def gross(n, tax: Tax):
    from .. import rates

    return _round(n * RATE) + BASE  # Rounded.
»`,
    "named.py": "from shop.«prices¦tax.gross» import gross as g\r\n\r\ng(1)\r\n",
    "dotted.py": "«import shop.prices¦from shop.tax import gross»\n\n«shop.prices¦gross».gross(1)\n",
    "test_gross.py": 'from unittest.mock import patch\n\npatch("shop.«prices¦tax.gross».RATE", 3)\n',

    "app/__init__.py": "",
    "app/old.py":
      "«LIMIT = 3\n\n\ndef check(n):\n    return n < LIMIT¦from app.new import LIMIT, check»\n\n\ndef run():\n    return check(LIMIT)\n",
    "app/new.py": "«¦LIMIT = 3\n\n\ndef check(n):\n    return n < LIMIT\n»",
    "app/ids.py": "ids = []\nfirst = ids.append(1)\nsecond = ids.append(2)\n",
    "app/state.py": "count = 0\n\n\ndef add():\n    global count\n    count += 1\n",
  });
  expect(await refusalOf(move("app/state.py#count", "app/to.py"))).toContain("app/state.py:5 assigns to count");
  expect(await refusalOf(move("second", "app/to.py"))).toContain("app/ids.py:2 changes ids while the file loads");
  expect(await refusalOf(move("check", "app/no-name.py"))).toContain("identifier");
  await expectWritten([move("shop/prices.py#gross", "shop/tax/gross.py"), move("check", "app/new.py")]);
});
