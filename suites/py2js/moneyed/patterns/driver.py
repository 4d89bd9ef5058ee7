import sys

from moneyed import CurrencyDoesNotExist, Money
from moneyed.l10n import format_money

pattern, code, digits, quantize, *amounts = sys.argv[1:]
try:
    for amount in amounts:
        text = format_money(
            Money(amount, code),
            pattern,
            locale="en_US",
            currency_digits=digits == "currency",
            decimal_quantization=quantize == "round",
        )
        print(f"[{text}]")
except (CurrencyDoesNotExist, ValueError) as error:
    print(f"error: {error}")
