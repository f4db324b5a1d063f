"""How shared codes are spelled: twelve digits of Crockford's base 32, in three groups.

What the digits mean is each game's affair. Codes already sent depend on everything here.
"""

DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
CODE_LENGTH = 12
_LOOK_ALIKES = str.maketrans("OIL", "011")


def grouped(digits: str) -> str:
    return f"{digits[:4]}-{digits[4:8]}-{digits[8:]}"


def as_digits(typed: str) -> str:
    """In upper case, with O read as 0, and I and L as 1. Other characters stay."""
    return typed.upper().translate(_LOOK_ALIKES)
