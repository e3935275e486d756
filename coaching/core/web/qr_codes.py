import qrcode
from qrcode.image.svg import SvgPathFillImage


def as_svg(address: str) -> str:
    """Black on white whatever is behind it, since not every camera reads the reverse."""
    drawn: str = qrcode.make(address, image_factory=SvgPathFillImage, border=2).to_string(encoding="unicode")
    return drawn
