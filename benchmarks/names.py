"""How many of Faker's first names have a letter that no font of ours has. Needs `pip install faker`."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules

from faker.providers import person

from art.coverage import missing_signs

LOCALES = [module.name for module in iter_modules(person.__path__)]


def first_names(locale: str) -> Iterator[str]:
    provider = import_module(f"{person.__name__}.{locale}").Provider
    for field in ("first_names", "first_names_female", "first_names_male"):
        if not isinstance(names := getattr(provider, field, ()), property):
            yield from names


if __name__ == "__main__":
    names = [name for locale in LOCALES for name in set(first_names(locale))]
    boxed = [name for name in names if missing_signs(name)]
    print(f"{len(boxed):,} of {len(names):,} names from {len(LOCALES)} locales have a box.", *boxed[:20])
