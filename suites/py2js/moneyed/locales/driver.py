import sys

from moneyed import CurrencyDoesNotExist, Money
from moneyed.l10n import format_money

amount, code, locale, style = sys.argv[1:]
try:
    print(format_money(Money(amount, code), locale=locale, format_type=style))
except CurrencyDoesNotExist as error:
    print(f"error: {error}")
except KeyError:
    print(f"error: no style {style}")
