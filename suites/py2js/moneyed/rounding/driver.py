import sys
from decimal import InvalidOperation

from moneyed import CurrencyDoesNotExist, Money, get_currency

amount, name, *places = sys.argv[1:]
try:
    money = Money(amount, get_currency(iso=name) if name.isdigit() else name)
    print(f"{money!r} is {money.get_amount_in_sub_unit()} sub-units")
    for count in places:
        print(f"{count}: {money.round(int(count)).amount}")
except CurrencyDoesNotExist as error:
    print(f"error: {error}")
except InvalidOperation:
    print("error: bad amount")
