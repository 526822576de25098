"""The currencies that money can be written in. A table has only one, so each goes by its plain sign."""

from typing import NamedTuple

from language.current import tr_later, trn_later


class Currency(NamedTuple):
    name: str
    sign: str
    # How an amount is spoken.
    said: tuple[str, str]
    # The countries in which it is the first choice.
    countries: str


_DOLLARS = trn_later("{amount} dollar", "{amount} dollars")
_PESOS = trn_later("{amount} peso", "{amount} pesos")

_EURO_AREA = "AD AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MC ME MT NL PT SI SK SM"

CURRENCIES = {
    "USD": Currency(tr_later("US dollars"), "$", _DOLLARS, "US"),
    "EUR": Currency(tr_later("Euros"), "€", trn_later("{amount} euro", "{amount} euros"), _EURO_AREA),
    "GBP": Currency(tr_later("Pounds"), "£", trn_later("{amount} pound", "{amount} pounds"), "GB"),
    "MXN": Currency(tr_later("Mexican pesos"), "$", _PESOS, "MX"),
    "ARS": Currency(tr_later("Argentine pesos"), "$", _PESOS, "AR"),
    "COP": Currency(tr_later("Colombian pesos"), "$", _PESOS, "CO"),
    "CLP": Currency(tr_later("Chilean pesos"), "$", _PESOS, "CL"),
    "PEN": Currency(tr_later("Soles"), "S/", trn_later("{amount} sol", "{amount} soles"), "PE"),
    "BRL": Currency(tr_later("Reais"), "R$", trn_later("{amount} real", "{amount} reais"), "BR"),
    "CAD": Currency(tr_later("Canadian dollars"), "$", _DOLLARS, "CA"),
    "AUD": Currency(tr_later("Australian dollars"), "$", _DOLLARS, "AU"),
    "INR": Currency(tr_later("Rupees"), "₹", trn_later("{amount} rupee", "{amount} rupees"), "IN"),
    "JPY": Currency(tr_later("Yen"), "¥", trn_later("{amount} yen", "{amount} yen"), "JP"),
}


def currency_of(country: str) -> str:
    return next((code for code, each in CURRENCIES.items() if country in each.countries.split()), "USD")
