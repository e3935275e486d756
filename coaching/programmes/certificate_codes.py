"""The short code that is printed on a certificate, for someone who can't scan it. It is the start of the long one."""

import textwrap

# No I, L, O or Q, which would be taken for 1 and 0.
ALPHABET = "0123456789ABCDEFGHJKMNPRSTUVWXYZ"
LOOK_ALIKES = str.maketrans("ILOQ", "1100")
# Both hold 60 bits, which is too many to guess.
HEX_DIGITS, LENGTH = 15, 12


def short(code: str) -> str:
    number = int(code[:HEX_DIGITS], 16)
    letters = "".join(ALPHABET[(number >> 5 * place) % 32] for place in reversed(range(LENGTH)))
    return "-".join(textwrap.wrap(letters, 4))


def start_of_the_long(typed: str) -> str | None:
    letters = [each for each in typed.upper().translate(LOOK_ALIKES) if each.isalnum()]
    if len(letters) != LENGTH or not set(letters) <= set(ALPHABET):
        return None
    number = sum(ALPHABET.index(each) << 5 * place for place, each in enumerate(reversed(letters)))
    return f"{number:0{HEX_DIGITS}x}"
